#include "game/storage/progress.h"
#include "kinds/kinds.h"
#include "puzzle/names.h"
#include "tui/menu/menu.h"
#include "tui/widgets/list.h"
#include "tui/widgets/rules_text.h"

/* The lines of the list: a grade to each from 0, a gap, the size and, if the kind has any, the
 * variant. */
enum { GRADES = GRADE_EXTREME, SIZE_LINE = GRADES + 1, VARIANT_LINE, NAME_WIDTH = 10 };

struct new_puzzle {
    struct screen screen;
    struct list list;
    struct size size;
    const struct named_variant *variant; /* NULL for the plain kind. */
    struct progress *progress;
};

static struct new_puzzle *new_puzzle_of(struct screen *screen)
{
    return (struct new_puzzle *)screen;
}

static enum grade grade_at(int index)
{
    return (enum grade)(GRADE_EASY + index);
}

static struct generator_parameters parameters_of(struct screen *screen, struct size size,
                                                 enum grade grade)
{
    const struct named_variant *variant = new_puzzle_of(screen)->variant;
    return variant ? parameters_for_variant(variant, size, grade, random_fresh_seed())
                   : parameters_usual(screen->kind, size, grade, random_fresh_seed());
}

static bool can_make(struct screen *screen, struct size size, enum grade grade, struct error *error)
{
    struct generator_parameters parameters = parameters_of(screen, size, grade);
    return parameters_check(&parameters, error);
}

/* Returns the kind's next or previous variant. NULL, the plain kind, stands at both ends of the
 * list. */
static const struct named_variant *variant_beside(const struct kind *kind,
                                                  const struct named_variant *variant, int way)
{
    const struct named_variant *beside = NULL;
    for (const struct named_variant *other = variant_table; other->name; other++)
        if (other->kind == kind && (!variant || (other - variant) * way > 0) &&
            (!beside || way < 0))
            beside = other;
    return beside;
}

static struct word grade_detail(struct screen *screen, enum grade grade)
{
    struct new_puzzle *page = new_puzzle_of(screen);
    struct category category = {screen->kind, page->variant != NULL, page->size, grade,
                                page->variant};
    if (can_make(screen, page->size, grade, &(struct error){0}))
        return tally_words(progress_tally(page->progress, category));
    return word_format(page->variant && !recipe_reaches(&page->variant->recipe, grade)
                           ? "not in this variant"
                           : "not at this size");
}

static struct size usual_size(struct screen *screen)
{
    const struct named_variant *variant = new_puzzle_of(screen)->variant;
    int side = variant ? variant->usual_side : screen->kind->usual_side;
    return (struct size){side, side};
}

static bool has_variants(const struct screen *screen)
{
    return variant_beside(screen->kind, NULL, 1) != NULL;
}

static bool is_choice(const struct screen *screen, int index)
{
    (void)screen;
    return index != GRADES;
}

static void draw_line(struct screen *screen, int index, struct sheet *sheet, struct rect rect)
{
    struct new_puzzle *page = new_puzzle_of(screen);
    if (index == SIZE_LINE)
        list_write_columns(sheet, rect, "Size", NAME_WIDTH,
                           word_format("← %d×%d →", page->size.rows, page->size.columns).text);
    else if (index == VARIANT_LINE)
        list_write_columns(
            sheet, rect, "Variant", NAME_WIDTH,
            word_format("← %s →", page->variant ? page->variant->label : "none").text);
    else if (index < GRADES)
        list_write_columns(sheet, rect, grade_name(grade_at(index)), NAME_WIDTH,
                           grade_detail(screen, grade_at(index)).text);
}

/* Changing the variant keeps a size that the player chose, if the variant allows it. */
static void step_variant(struct screen *screen, int way)
{
    struct new_puzzle *page = new_puzzle_of(screen);
    bool was_usual = size_equal(page->size, usual_size(screen));
    page->variant = variant_beside(screen->kind, page->variant, way);
    if (was_usual || !can_make(screen, page->size, GRADE_EASY, &(struct error){0}))
        page->size = usual_size(screen);
}

static void step_size(struct screen *screen, int way)
{
    struct size size = new_puzzle_of(screen)->size;
    struct error error = {0};
    do {
        size = (struct size){size.rows + way, size.columns + way};
        if (MIN(size.rows, size.columns) < 1 || size.rows > screen->kind->largest_side)
            return;
    } while (!can_make(screen, size, GRADE_EASY, &error));
    new_puzzle_of(screen)->size = size;
}

static void step_sideways(struct screen *screen, int way)
{
    (screen->list->selected == VARIANT_LINE ? step_variant : step_size)(screen, way);
}

static bool set_size(struct screen *screen, const char *line, struct error *error)
{
    struct size size;
    if (!size_named(line, &size))
        return fail(error, "Write a size as 12, or as rows and columns: 10x18.");
    if (!can_make(screen, size, GRADE_EASY, error))
        return false;
    new_puzzle_of(screen)->size = size;
    screen->list->selected = 0;
    return true;
}

static void ask_size(struct screen *screen, NO_ARGUMENT)
{
    struct size size = new_puzzle_of(screen)->size;
    dialog_prompt(screen, ENTER_NUMBERS, "Rows × columns",
                  word_format("%dx%d", size.rows, size.columns).text, set_size);
}

static void open_line(struct screen *screen, int index)
{
    struct size size = new_puzzle_of(screen)->size;
    struct error error = {0};
    if (index == SIZE_LINE)
        ask_size(screen, 0);
    else if (index == VARIANT_LINE)
        step_variant(screen, 1);
    else if (can_make(screen, size, grade_at(index), &error))
        generating_open(screen->app, parameters_of(screen, size, grade_at(index)), NO_DAY);
    else
        app_report(screen->app, &error);
}

static void write_variant(struct screen *screen, struct panel *panel)
{
    const struct named_variant *chosen = new_puzzle_of(screen)->variant;
    panel_heading(panel, INK_HEADING, chosen ? chosen->label : "Variants", NULL);
    struct text words = {0};
    text_add(&words, chosen ? chosen->summary : "");
    for (const struct named_variant *variant = NULL;
         !chosen && (variant = variant_beside(screen->kind, variant, 1));)
        text_format(&words, "%s%s", variant->label,
                    variant_beside(screen->kind, variant, 1) ? ", " : ".");
    panel_text(panel, chosen ? INK_PLAIN : INK_FAINT, "%s", text_string(&words));
    text_free(&words);
}

static void draw(struct screen *screen, struct frame *frame)
{
    const struct new_puzzle *page = new_puzzle_of(screen);
    frame_title(frame, "New puzzle · %s %d×%d",
                page->variant ? page->variant->label : screen->kind->label, page->size.rows,
                page->size.columns);
    list_draw(screen, frame);
    rules_text_write(screen->kind, &frame->panel);
    if (has_variants(screen))
        write_variant(screen, &frame->panel);
}

static void shown(struct screen *screen, bool is_shown)
{
    app_refresh_progress(screen->app, &new_puzzle_of(screen)->progress, is_shown);
    if (is_shown)
        progress_recover_sizes(new_puzzle_of(screen)->progress, &screen->app->folders);
}

static const struct control controls[] = {
    {"move-left", "h Left", "size", "Choose a smaller or a larger board, or a variant",
     step_sideways, -1, NULL},
    {"move-right", "l Right", NULL, NULL, step_sideways, 1, NULL},
    {"any-size", "s", "any size", "Type a size, which need not be square", ask_size, 0, NULL},
    {"next-variant", "v", "variant", "Choose the next variant", step_variant, 1, has_variants},
    {0},
};

const struct screen_type new_puzzle_screen = {
    .controls = controls, .widget = &list_widget, .draw = draw, .shown = shown};

void new_puzzle_open(struct app *app, const struct kind *kind)
{
    static const struct list_type type = {draw_line, open_line, is_choice};
    struct new_puzzle *page = NEW(struct new_puzzle, 1);
    page->screen = (struct screen){.type = &new_puzzle_screen, .kind = kind, .list = &page->list};
    page->list = (struct list){
        .type = &type, .count = 1 + (has_variants(&page->screen) ? VARIANT_LINE : SIZE_LINE)};
    page->size = usual_size(&page->screen);
    app_push(app, &page->screen);
}
