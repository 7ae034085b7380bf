#include "kinds/kinds.h"
#include "tui/pages/pages.h"
#include "tui/widgets/list.h"
#include "views/view.h"

/* A line of the list of lessons: a technique, or a heading if the technique is NULL. */
struct subject {
    const char *heading;
    const struct kind *kind;
    const struct technique *technique;
};

struct lessons {
    struct screen screen;
    LIST(struct subject) subjects;
};

struct page {
    struct screen screen;
    const struct technique *technique;
    struct lesson lesson;
};

/* Makes the lesson's text name and draw pearls in the same way as the board. */
static void use_board_words(struct sheet *sheet, const struct kind *kind)
{
    sheet->synonyms = sheet_takes_pixels(sheet) ? view_of(kind)->pixel_synonyms : NULL;
}

static void draw_page(struct screen *screen, struct frame *frame)
{
    const struct page *page = (struct page *)screen;
    struct panel *panel = &frame->panel;
    const char *grade = grade_name(page->technique->grade);
    int rating = page->technique->rating;
    struct word rated = word_format("%s, %d.%d", grade, rating / 10, rating % 10);
    frame_status(frame, INK_FAINT, screen->kind->ladder->graded ? rated.text : grade);
    frame_title(frame, "Lesson · %s", screen->kind->label);
    frame_fill_with_panel(frame);
    use_board_words(frame->sheet, screen->kind);
    panel_heading(panel, INK_HEADING, page->technique->name, NULL);
    panel_text(panel, INK_PLAIN, "%s", page->lesson.text);
    panel_gap(panel);
    char *diagram = reworded(frame->sheet, page->lesson.diagram);
    panel_verbatim(panel, INK_MARK, diagram);
    free(diagram);
}

static void free_page(struct screen *screen)
{
    lesson_free(&((struct page *)screen)->lesson);
}

static const struct control page_controls[] = {READING_CONTROLS, {0}};

const struct screen_type lesson_screen = {
    .controls = page_controls, .draw = draw_page, .free = free_page, .keeps_scroll = true};

void lesson_open(struct app *app, const struct kind *kind, const struct technique *technique)
{
    struct page page = {{&lesson_screen, .kind = kind}, technique, lesson_find(kind, technique)};
    app_push(app, CLONE(&page, 1));
}

static struct subject subject_at(const struct screen *screen, int index)
{
    return ((const struct lessons *)screen)->subjects.items[index];
}

static bool is_choice(const struct screen *screen, int index)
{
    return subject_at(screen, index).technique != NULL;
}

static void draw_line(struct screen *screen, int index, struct sheet *sheet, struct rect rect)
{
    struct subject subject = subject_at(screen, index);
    if (subject.technique)
        list_write_columns(sheet, rect, subject.technique->name, rect.width - 9,
                           grade_name(subject.technique->grade));
    else
        sheet_write(sheet, rect.x, rect.y, subject.heading, INK_HEADING);
}

static void open_line(struct screen *screen, int index)
{
    lesson_open(screen->app, subject_at(screen, index).kind, subject_at(screen, index).technique);
}

static void draw_list(struct screen *screen, struct frame *frame)
{
    frame_title(frame, "Lessons");
    list_draw(screen, frame);
    struct subject subject = subject_at(screen, screen->list.selected);
    use_board_words(frame->sheet, subject.kind);
    struct lesson lesson = lesson_find(subject.kind, subject.technique);
    panel_heading(&frame->panel, INK_HEADING, subject.technique->name, NULL);
    panel_gap(&frame->panel);
    panel_text(&frame->panel, INK_PLAIN, "%s", lesson.text);
    lesson_free(&lesson);
}

static void free_list(struct screen *screen)
{
    LIST_FREE(((struct lessons *)screen)->subjects);
}

const struct screen_type lessons_screen = {WITH_LIST(draw_line, open_line, is_choice),
                                           .draw = draw_list, .free = free_list};

/* Lists a kind's techniques. The list for variants omits those that plain puzzles also use. */
static void add_ladder(struct lessons *lessons, const struct kind *kind,
                       const struct ladder *ladder)
{
    bool own = ladder == kind->ladder;
    technique_list techniques = techniques_of(ladder);
    LIST_PUSH(lessons->subjects, (struct subject){own ? kind->label : "Variants", kind, NULL});
    for (int i = 0; i < techniques.count; i++)
        if (own || !technique_named(kind->ladder, techniques.items[i]->id))
            LIST_PUSH(lessons->subjects, (struct subject){NULL, kind, techniques.items[i]});
    LIST_FREE(techniques);
}

void lessons_open(struct app *app, const struct kind *only)
{
    struct lessons *lessons = NEW(struct lessons, 1);
    const struct ladder *variants = NULL;
    for (const struct kind *const *kind = kinds; *kind; kind++) {
        if (only && *kind != only)
            continue;
        add_ladder(lessons, *kind, (*kind)->ladder);
        if ((*kind)->variant_ladder && (*kind)->variant_ladder != variants)
            add_ladder(lessons, *kind, variants = (*kind)->variant_ladder);
    }
    lessons->screen =
        (struct screen){&lessons_screen, only, .list = {lessons->subjects.count, .selected = 1}};
    app_push(app, &lessons->screen);
}
