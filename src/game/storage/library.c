#include "game/storage/library.h"

#include <stdio.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/thread.h"

enum {
    /* At most this much of the user's packs is read before the menu is shown. */
    BYTES_READ_AT_ONCE = 1 << 17,
    HEADING_BYTES = 1 << 12, /* A pack's name is sought in this many bytes. */
};

struct pack_thread {
    pthread_t id;
    bool started;
    struct library_pack *entry; /* The pack being loaded; the thread reads only its path. */
    struct library_pack result;
    atomic_bool cancel, done;
};

struct library_pack library_pack_new(struct pack pack, const struct budget *budget)
{
    struct puzzle_keys *keys = NEW(struct puzzle_keys, pack.puzzles.count);
    for (int i = 0; i < pack.puzzles.count && !budget_spent_at(budget, i); i++)
        keys[i] = store_keys(pack.puzzles.items[i].puzzle);
    return (struct library_pack){.pack = pack, .keys = keys};
}

void library_pack_free(struct library_pack *entry)
{
    pack_free(&entry->pack);
    free(entry->keys);
    free(entry->path);
}

static struct library_pack read_file(const char *path, const struct budget *budget)
{
    struct error error = {0};
    struct source *source = source_open(path, NULL, &error);
    return library_pack_new(source ? pack_read_within(source, budget)
                                   : (struct pack){.error_count = 1, .first_error = error},
                            budget);
}

/* Fills a library entry with its loaded pack, but keeps the old name, which the menu points to. */
static void take_in(struct library *library, struct library_pack *entry, struct library_pack read)
{
    if (read.pack.error_count > 0)
        LIST_PUSH(library->problems, read.pack.first_error);
    free(read.pack.name);
    read.pack.name = entry->pack.name;
    entry->pack = read.pack;
    entry->keys = read.keys;
    entry->awaits_loading = false;
    library->packs_read++;
}

/* Makes an entry that has only the pack's name, found by parsing up to its first puzzle. */
static struct library_pack named_by(const char *path, const char *bytes, size_t size)
{
    struct source *source = source_open_bytes(path, bytes, size, NULL);
    struct entry entry;
    if (source_read(source, &entry, &(struct error){0}) == READ_PUZZLE)
        puzzle_free(entry.puzzle);
    const char *name = source_pack_name(source);
    struct pack pack = {.name = name ? string_copy(name) : path_without_ending(path_name(path))};
    source_close(source);
    return (struct library_pack){.pack = pack, .awaits_loading = true};
}

/* Adds a pack file: loaded now if it fits in the remaining byte allowance, or else by name only. */
static void add_file(struct library *library, const char *path, off_t *allowance)
{
    struct stat status = {0};
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return;
    char heading[HEADING_BYTES];
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(heading, 1, sizeof heading, file) : 0;
    if (file)
        fclose(file);
    if (size == sizeof heading) /* A cut line could end in the middle of a UTF-8 character. */
        while (size > 0 && heading[size - 1] != '\n')
            size--;
    struct library_pack entry = named_by(path, heading, size);
    entry.path = string_copy(path);
    if (status.st_size <= *allowance) {
        *allowance -= status.st_size;
        take_in(library, &entry, read_file(path, NULL));
    }
    if (entry.awaits_loading || entry.pack.puzzles.count > 0)
        LIST_PUSH(library->packs, entry);
    else
        library_pack_free(&entry);
}

struct library library_load(const struct folders *folders)
{
    struct library library = {0};
    for (const struct embedded_file *file = embedded_files; file->path; file++) {
        if (starts_with(file->path, "levels/")) {
            LIST_PUSH(library.packs, named_by(file->path, file->bytes, file->size));
            LIST_LAST(library.packs).built_in = file;
        }
    }
    name_list paths = folder_list(folders->data, "levels");
    off_t allowance = BYTES_READ_AT_ONCE;
    for (int i = 0; i < paths.count; i++)
        add_file(&library, paths.items[i], &allowance);
    name_list_free(&paths);
    return library;
}

void library_read_built_in(struct library *library)
{
    for (int i = 0; i < library->packs.count; i++) {
        struct library_pack *entry = &library->packs.items[i];
        const struct embedded_file *file = entry->built_in;
        if (!file || !entry->awaits_loading)
            continue;
        struct source *source = source_open_bytes(file->path, file->bytes, file->size, NULL);
        take_in(library, entry, library_pack_new(pack_read(source), NULL));
    }
}

static void *read_on_thread(void *argument)
{
    struct pack_thread *thread = argument;
    thread->result = read_file(thread->entry->path, &(struct budget){.cancel = &thread->cancel});
    thread->done = true;
    return NULL;
}

static void end_thread(struct library *library)
{
    struct pack_thread *thread = library->thread;
    if (thread->started)
        pthread_join(thread->id, NULL);
    if (thread->cancel)
        library_pack_free(&thread->result);
    else
        take_in(library, thread->entry, thread->result);
    free(thread);
    library->thread = NULL;
}

bool library_tend(struct library *library, const struct library_pack *wanted)
{
    library_read_built_in(library);
    if (library->thread && library->thread->done)
        end_thread(library);
    struct library_pack *next = NULL;
    for (int i = 0; i < library->packs.count; i++) {
        struct library_pack *entry = &library->packs.items[i];
        if (entry->awaits_loading && (!next || entry == wanted))
            next = entry;
    }
    if (next && !library->thread) {
        struct pack_thread *thread = library->thread = NEW(struct pack_thread, 1);
        thread->entry = next;
        thread->started = thread_start_without_signals(&thread->id, read_on_thread, thread) == 0;
        if (!thread->started)
            read_on_thread(thread);
    } else if (next && next == wanted && library->thread->entry != next) {
        library->thread->cancel = true;
    }
    return next != NULL;
}

void library_free(struct library *library)
{
    if (library->thread) {
        library->thread->cancel = true;
        end_thread(library);
    }
    for (int i = 0; i < library->packs.count; i++)
        library_pack_free(&library->packs.items[i]);
    LIST_FREE(library->packs);
    LIST_FREE(library->problems);
}

struct origin library_find(const struct library *library, const struct puzzle *puzzle)
{
    struct word key = store_key(puzzle);
    bool awaits_loading = false;
    for (int i = 0; i < library->packs.count; i++) {
        const struct library_pack *entry = &library->packs.items[i];
        awaits_loading |= entry->awaits_loading;
        for (int index = 0; index < entry->pack.puzzles.count; index++)
            if (strcmp(key.text, entry->keys[index].current.text) == 0)
                return (struct origin){&entry->pack, index, .path = entry->path};
    }
    return (struct origin){.may_turn_up = awaits_loading};
}
