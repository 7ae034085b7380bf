/* The chooser: a screen over the editor that lists changes to the draft. It owns its options. */
#include "tui/editor/state.h"
#include "tui/widgets/list.h"

enum { DETAIL_LINES = 4, LEAST_LIST_LINES = 3, TEXT_WIDTH = 30 };

/* A line of the list is an option, or the heading above it. */
struct line {
    struct chooser_option *option;
    bool is_heading;
};

struct chooser {
    struct screen screen;
    const char *title;
    option_list options;
    struct word *last_chosen;
    chooser_reply *reply;
    LIST(struct line) lines;
};

static struct chooser *chooser_of(const struct screen *screen)
{
    return (struct chooser *)screen;
}

void chooser_refuse(struct chooser_option *option, const struct error *why)
{
    free(option->detail);
    puzzle_free(option->outcome);
    option->detail = string_format("No: %s.", why->cause);
    option->outcome = NULL;
    option->refused = true;
}

/* Returns the option of a line, after running its slow checks once. */
static const struct chooser_option *examined_option(const struct chooser *chooser, int index)
{
    struct chooser_option *option = chooser->lines.items[index].option;
    if (option->examine)
        option->examine(chooser->screen.board->puzzle, option);
    option->examine = NULL;
    return option;
}

static void draw_line(struct screen *screen, int index, struct sheet *sheet, struct rect rect)
{
    struct line line = chooser_of(screen)->lines.items[index];
    if (line.is_heading)
        sheet_write_within(sheet, rect.x - 2, rect.y, rect.width, line.option->group, INK_HEADING);
    else
        sheet_write_within(sheet, rect.x, rect.y, rect.width, line.option->label.text,
                           line.option->refused ? INK_FAINT : INK_PLAIN);
}

static bool is_choice(const struct screen *screen, int index)
{
    return !chooser_of(screen)->lines.items[index].is_heading;
}

static void choose(struct screen *screen, int index)
{
    const struct chooser *chooser = chooser_of(screen);
    const struct chooser_option *option = examined_option(chooser, index);
    if (option->refused)
        return;
    *chooser->last_chosen = option->label;
    app_pop(screen->app);
    chooser->reply(app_top(screen->app), option);
}

/* Previews an option's result. It uses a copy of the board, since the size may differ. */
static void draw_outcome(const struct chooser *chooser, const struct chooser_option *option,
                         struct frame *frame)
{
    const struct puzzle *puzzle = option->outcome ? option->outcome : chooser->screen.board->puzzle;
    struct board board = *chooser->screen.board;
    if (!size_equal(puzzle->size, board.puzzle->size))
        board = board_new(puzzle);
    board.puzzle = puzzle;
    board.options.hides_cursor = true;
    struct scene scene = scene_new(puzzle);
    scene_add_solution(&scene, puzzle->intended, INK_INTENDED);
    inspector_add_pattern(&scene);
    if (option->subject)
        scene_flag(&scene, option->subject, FLAG_TARGET);
    if (option->outcome || option->subject)
        board.selection = (int_list){0};
    board_draw(&board, &scene, board.options, frame);
    scene_free(&scene);
}

static void draw(struct screen *screen, struct frame *frame)
{
    const struct chooser *chooser = chooser_of(screen);
    const struct chooser_option *option = examined_option(chooser, chooser->screen.list.selected);
    struct panel *panel = &frame->panel;
    frame_title(frame, "Editor · %s", chooser->title);
    frame->text_width = TEXT_WIDTH;
    draw_outcome(chooser, option, frame);
    int lines = MAX(panel_room(panel) - DETAIL_LINES - 1, MIN(panel_room(panel), LEAST_LIST_LINES));
    struct rect rect = panel_reserve(panel, MIN(lines, chooser->lines.count));
    rect.x -= 2;
    rect.width += 2;
    list_draw_in(screen, frame, rect);
    panel_gap(panel);
    panel_text(panel, option->refused ? INK_WARNING : INK_PLAIN, "%s",
               option->detail ? option->detail : "");
}

static void chooser_free(struct screen *screen)
{
    struct chooser *chooser = chooser_of(screen);
    for (int i = 0; i < chooser->options.count; i++) {
        free(chooser->options.items[i].detail);
        puzzle_free(chooser->options.items[i].outcome);
        constraint_free(&chooser->options.items[i].constraint);
    }
    LIST_FREE(chooser->options);
    LIST_FREE(chooser->lines);
}

/* Scores how well an option matches a search word: a label that begins with the word is best, then
 * a label that contains it, then a detail text that does. */
static int likeness(const struct chooser_option *option, const char *word)
{
    if (string_mentions(option->label.text, word))
        return starts_with(option->label.text, word) ? 3 : 2;
    return string_mentions(option->detail, word);
}

static bool go_to_likest(struct screen *screen, const char *line, struct error *error)
{
    struct chooser *chooser = chooser_of(screen);
    int best = 0;
    for (int i = 0; i < chooser->lines.count; i++) {
        int score = likeness(chooser->lines.items[i].option, skip_spaces(line));
        if (is_choice(screen, i) && score > best) {
            best = score;
            chooser->screen.list.selected = i;
        }
    }
    return best > 0 || fail(error, "Nothing in this list has that word.");
}

static void search(struct screen *screen, NO_ARGUMENT)
{
    dialog_prompt(screen, ENTER_TEXT, "Find a name, or a word of its description:", NULL,
                  go_to_likest);
}

static const struct control controls[] = {
    {"search", "/", "find", "Go to a line by its name", search, 0, NULL},
    {0},
};

const struct screen_type chooser_screen = {.controls = controls,
                                           WITH_LIST(draw_line, choose, is_choice),
                                           .draw = draw,
                                           .free = chooser_free};

void chooser_open(struct screen *editor, enum purpose purpose, option_list options,
                  chooser_reply *reply)
{
    static const char *const titles[PURPOSES] = {
        [TO_ADD] = "Add a constraint",          [TO_RENUMBER] = "Change a number",
        [TO_DELETE] = "Delete a constraint",    [TO_TRANSFORM] = "Move the draft",
        [TO_COMPLETE] = "Complete the pattern",
    };
    struct chooser *chooser = NEW(struct chooser, 1);
    *chooser =
        (struct chooser){{.type = &chooser_screen, .kind = editor->kind, .board = editor->board},
                         titles[purpose],
                         options,
                         &editor_of(editor)->last_chosen[purpose],
                         .reply = reply};
    int selected = NOWHERE;
    for (int i = 0; i < options.count; i++) {
        struct chooser_option *option = &options.items[i];
        if (!same_words(option->group, i > 0 ? options.items[i - 1].group : NULL))
            LIST_PUSH(chooser->lines, (struct line){option, true});
        if (i == 0 || same_words(option->label.text, chooser->last_chosen->text))
            selected = chooser->lines.count;
        LIST_PUSH(chooser->lines, (struct line){option, false});
    }
    chooser->screen.list = (struct list){chooser->lines.count, .selected = selected};
    app_push(editor->app, &chooser->screen);
}
