#include "formats/yaml/emitter.h"

#include <inttypes.h>
#include <string.h>
#include <yaml.h>

#include "base/memory.h"

struct emitter {
    yaml_emitter_t yaml;
    LIST(bool) open_is_map; /* Empty until the first key, since no keys would be written as {}. */
};

static int collect(void *out, unsigned char *bytes, size_t count)
{
    text_add_bytes(out, (const char *)bytes, count);
    return 1;
}

/* Passes an event to libyaml, which fails only if out of memory or called in an invalid order. */
static void send(struct emitter *emitter, int initialized, yaml_event_t *event)
{
    if (!initialized || !yaml_emitter_emit(&emitter->yaml, event))
        abort();
}

struct emitter *emitter_new(struct text *out)
{
    struct emitter *emitter = NEW(struct emitter, 1);
    if (!yaml_emitter_initialize(&emitter->yaml))
        abort();
    yaml_emitter_set_output(&emitter->yaml, collect, out);
    yaml_emitter_set_unicode(&emitter->yaml, 1);
    yaml_emitter_set_width(&emitter->yaml, 96);
    return emitter;
}

static void send_opening(struct emitter *emitter, enum nesting nesting)
{
    yaml_event_t event;
    bool is_map = nesting != NEST_LIST;
    yaml_mapping_style_t map =
        nesting == NEST_MAP ? YAML_BLOCK_MAPPING_STYLE : YAML_FLOW_MAPPING_STYLE;
    send(emitter,
         is_map ? yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, map)
                : yaml_sequence_start_event_initialize(&event, NULL, NULL, 1,
                                                       YAML_BLOCK_SEQUENCE_STYLE),
         &event);
    LIST_PUSH(emitter->open_is_map, is_map);
}

static int scalar_event(yaml_event_t *event, const char *text, yaml_scalar_style_t style)
{
    return yaml_scalar_event_initialize(event, NULL, NULL, (yaml_char_t *)text, -1, 1, 1, style);
}

static void send_scalar(struct emitter *emitter, const char *text, yaml_scalar_style_t style)
{
    yaml_event_t event;
    int initialized = scalar_event(&event, text, style);
    if (!initialized) { /* The text is not UTF-8. */
        struct text mended = {0};
        text_add_printable(&mended, text);
        initialized = scalar_event(&event, text_string(&mended), style);
        text_free(&mended);
    }
    send(emitter, initialized, &event);
}

static void send_key(struct emitter *emitter, const char *key)
{
    if (emitter->open_is_map.count == 0) {
        yaml_event_t event;
        send(emitter, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING), &event);
        send(emitter, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1), &event);
        send_opening(emitter, NEST_MAP);
    }
    if (key)
        send_scalar(emitter, key, YAML_ANY_SCALAR_STYLE);
}

/* Whether some reader of YAML might take the bare text for anything but text. Readers disagree on
 * what is a number or a date, but not on how one starts; and Ruby's reads :name as a symbol. */
static bool looks_typed(const char *text)
{
    static const char *const words[] = {"",  "~", "null", "true", "false", "yes", "no",
                                        "y", "n", "on",   "off",  "=",     "<<"};
    return name_index(text, words, COUNT_OF(words)) >= 0 || strchr(DIGITS "+-.:", *text);
}

static yaml_scalar_style_t style_for(const char *text)
{
    const char *last_break = strrchr(text, '\n');
    /* libyaml treats these Unicode characters as line breaks too. Also, a block that ends in blank
     * lines needs an end-of-document marker, which no more keys could follow. */
    if (strstr(text, "\xc2\x85") || strstr(text, "\u2028") || strstr(text, "\u2029") ||
        (last_break && !last_break[1] && (last_break == text || last_break[-1] == '\n')))
        return YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    if (last_break)
        return YAML_LITERAL_SCALAR_STYLE;
    return looks_typed(text) ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE;
}

void emit_text(struct emitter *emitter, const char *key, const char *text)
{
    if (!text)
        return;
    send_key(emitter, key);
    send_scalar(emitter, text, style_for(text));
}

void emit_number(struct emitter *emitter, const char *key, uint64_t number)
{
    send_key(emitter, key);
    send_scalar(emitter, word_format("%" PRIu64, number).text, YAML_PLAIN_SCALAR_STYLE);
}

void emit_flag(struct emitter *emitter, const char *key, bool is_set)
{
    if (!is_set)
        return;
    send_key(emitter, key);
    send_scalar(emitter, "true", YAML_PLAIN_SCALAR_STYLE);
}

void emit_open(struct emitter *emitter, const char *key, enum nesting nesting)
{
    send_key(emitter, key);
    send_opening(emitter, nesting);
}

void emit_close(struct emitter *emitter)
{
    yaml_event_t event;
    bool is_map = emitter->open_is_map.items[--emitter->open_is_map.count];
    send(emitter,
         is_map ? yaml_mapping_end_event_initialize(&event)
                : yaml_sequence_end_event_initialize(&event),
         &event);
}

void emitter_finish(struct emitter *emitter)
{
    if (emitter->open_is_map.count > 0) {
        yaml_event_t event;
        emit_close(emitter);
        send(emitter, yaml_document_end_event_initialize(&event, 1), &event);
    }
    yaml_emitter_delete(&emitter->yaml);
    LIST_FREE(emitter->open_is_map);
    free(emitter);
}
