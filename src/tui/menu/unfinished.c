/* The screen that lists unfinished games, latest first. Each is read when it scrolls into view. */
#include "game/storage/save.h"
#include "tui/menu/menu.h"
#include "tui/play/play.h"
#include "tui/widgets/board.h"
#include "tui/widgets/list.h"
#include "views/variants/wording.h"

enum { NAME_WIDTH = 22, CLOCK_WIDTH = 8 };

struct line {
    bool read;
    struct game *game; /* NULL if the file is unreadable. */
    struct origin origin;
};

struct unfinished {
    struct screen screen;
    save_file_list files;
    struct line *lines;
};

static struct unfinished *page_of(struct screen *screen)
{
    return (struct unfinished *)screen;
}

static const struct line *line_at(struct screen *screen, int index)
{
    struct line *line = &page_of(screen)->lines[index];
    if (line->read)
        return line;
    struct error notice = {0};
    line->read = true;
    line->game = save_peek(page_of(screen)->files.items[index].path, &notice);
    app_report(screen->app, &notice);
    if (line->game)
        line->origin = library_find(app_library(screen->app), line->game->puzzle);
    return line;
}

static void draw_line(struct screen *screen, int index, struct sheet *sheet, struct rect rect)
{
    const struct line *line = line_at(screen, index);
    if (!line->game) {
        sheet_write(sheet, rect.x, rect.y, "unreadable", INK_WARNING);
        return;
    }
    struct word name = board_name(line->game->puzzle),
                clock = clock_words((int)game_seconds(line->game));
    char *title = origin_title(line->origin, line->game);
    const char *first = title ? title : name.text;
    rect.width -= CLOCK_WIDTH;
    int width = MIN(MAX(sheet_measure(sheet, first) + 1, NAME_WIDTH), rect.width);
    list_write_columns(sheet, rect, first, width,
                       title ? line->game->puzzle->kind->label
                             : grade_name(line->game->puzzle->grade));
    sheet_write(sheet, rect.x + rect.width, rect.y,
                word_format("%*s", CLOCK_WIDTH - 1, clock.text).text, INK_FAINT);
    free(title);
}

static void open_line(struct screen *screen, int index)
{
    const struct line *line = line_at(screen, index);
    struct origin origin = line->origin;
    origin.save_path = page_of(screen)->files.items[index].path;
    if (line->game)
        play_open(screen->app, line->game->puzzle, origin);
}

void puzzle_preview(const struct puzzle *puzzle, const slot_value *marks, int spared,
                    struct panel *panel)
{
    panel_gap(panel);
    struct scene scene = scene_new(puzzle);
    if (marks)
        scene_add_solution(&scene, marks, INK_MARK);
    board_preview(&scene, panel, panel_room(panel) - spared);
    scene_free(&scene);
}

void unfinished_describe(const struct game *game, struct origin origin, time_t saved,
                         struct panel *panel)
{
    const struct puzzle *puzzle = game->puzzle;
    const slot_value *marks = game_position(game)->marks;
    char *title = origin_title(origin, game);
    panel_text(panel, INK_PLAIN, "%s", title ? title : "");
    free(title);
    puzzle_preview(puzzle, marks, 3, panel);
    panel_gap(panel);
    struct completion completion = view_of(puzzle->kind)->completion(puzzle, marks);
    panel_bar(panel, completion.noun, completion.done, completion.total);
    char when[32];
    strftime(when, sizeof when, "%d %b, %H:%M", localtime(&saved));
    panel_fact(panel, "Saved", "%s", when);
}

static void draw(struct screen *screen, struct frame *frame)
{
    const struct unfinished *page = page_of(screen);
    int count = screen->list.count, selected = screen->list.selected;
    frame_status(frame, INK_PLAIN, word_format("%d game%s", count, plural(count)).text);
    frame_title(frame, "Unfinished");
    list_draw(screen, frame);
    const struct line *line = count > 0 ? line_at(screen, selected) : NULL;
    screen->kind = line && line->game ? line->game->puzzle->kind : NULL;
    if (!line) {
        panel_text(&frame->panel, INK_PLAIN, "Every game is finished.");
    } else if (!line->game) {
        panel_text(&frame->panel, INK_PLAIN, "%s", page->files.items[selected].path);
    } else {
        panel_heading(&frame->panel, INK_HEADING, board_name(line->game->puzzle).text, NULL);
        unfinished_describe(line->game, line->origin, page->files.items[selected].modified.tv_sec,
                            &frame->panel);
    }
}

static void shown(struct screen *screen, bool is_shown)
{
    struct unfinished *page = page_of(screen);
    for (int i = 0; i < page->files.count; i++)
        game_free(page->lines[i].game);
    free(page->lines);
    page->lines = NULL;
    save_files_free(&page->files);
    if (!is_shown)
        return;
    page->files = save_files(&screen->app->folders);
    page->lines = NEW(struct line, page->files.count);
    screen->list.count = page->files.count;
    screen->list.selected = 0; /* The first line is the game just left. */
}

const struct screen_type unfinished_screen = {WITH_LIST(draw_line, open_line, NULL), .draw = draw,
                                              .shown = shown};

void unfinished_open(struct app *app)
{
    app_push(app, CLONE(&(struct unfinished){.screen.type = &unfinished_screen}, 1));
}
