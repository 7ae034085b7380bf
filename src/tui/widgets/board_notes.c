#include "tui/widgets/board_notes.h"

/* Lists of notes up to this long are worth the panel. A variant's has more to say, and beyond five
 * digits the missing ones always fit in their stead. */
enum { LONGEST_LIST = 7, LONGEST_AMONG_CLUES = 5, EVERY_DIGIT = 9 };
enum { USUAL_WIDTH = 5, WIDEST_TO_SCROLL = 11, NARROWEST = 2 };

struct fitting {
    struct layout layout;
    double shown; /* The share of the longest notes that it shows: 0 if it does not fit. */
};

/* A little more than is needed, so that the board does not move with each new note. */
static int comfortable_width(const struct layout *layout, const struct scene *scene,
                             const struct frame *frame)
{
    int width = layout_width_for_notes(layout, scene, EVERY_DIGIT, frame->sheet->repertoire);
    width = MAX(width, MAX(layout->cell_width, USUAL_WIDTH));
    return width + (width - layout->text_width) % 2;
}

static struct fitting fit(const struct scene *scene, const struct frame *frame, enum scale scale,
                          struct rect room)
{
    struct layout layout = layout_new(scene, scale);
    if (!layout_suits(&layout, true))
        return (struct fitting){0};
    int least = layout.ruled ? layout.cell_width : NARROWEST;
    layout.noted = true;
    layout.cell_width = comfortable_width(&layout, scene, frame);
    while (layout.cell_width > least && layout_width(&layout) > room.width)
        layout.cell_width--;
    if (!layout_squeeze(&layout, room))
        return (struct fitting){0};
    int needed = layout_width_for_notes(
        &layout, scene, layout.space_needed.marked ? LONGEST_AMONG_CLUES : LONGEST_LIST,
        frame->sheet->repertoire);
    return (struct fitting){layout,
                            needed > layout.cell_width ? (double)layout.cell_width / needed : 1};
}

static struct fitting fit_best(const struct scene *scene, const struct frame *frame,
                               struct rect room)
{
    static const enum scale scales[] = {SCALE_LARGE, SCALE_TALL, SCALE_NORMAL, SCALE_OPEN};
    struct fitting best = {0};
    for (int i = 0; i < COUNT_OF(scales) && best.shown < 1; i++) {
        struct fitting next = fit(scene, frame, scales[i], room);
        best = next.shown > best.shown ? next : best;
    }
    return best;
}

static bool cuts_notes(const struct layout *layout, const struct scene *scene,
                       const struct frame *frame)
{
    return layout_width_for_notes(layout, scene, layout->cell_width, frame->sheet->repertoire) >
           layout->cell_width;
}

bool board_fit_notes(const struct board *board, const struct scene *scene, struct frame *frame,
                     struct layout *layout)
{
    const double worth_the_panel = 1.25;
    struct fitting best = fit_best(scene, frame, frame_room(frame));
    if (best.shown < 1 && board->may_cover_panel) {
        struct fitting wide = fit_best(scene, frame, frame_room_over_strip(frame));
        frame->is_strip = wide.shown >= 1 || wide.shown > best.shown * worth_the_panel;
        best = frame->is_strip ? wide : best;
    }
    /* To have two lines for each row, and no rules between them, is better only than losing notes.
     */
    struct fitting open = fit(scene, frame, SCALE_TALL_OPEN, frame_room(frame));
    bool needs_strip = open.shown == 0 && board->may_cover_panel;
    if (needs_strip)
        open = fit(scene, frame, SCALE_TALL_OPEN, frame_room_over_strip(frame));
    if (open.shown > best.shown && (best.shown == 0 || cuts_notes(&best.layout, scene, frame))) {
        frame->is_strip = needs_strip;
        best = open;
    }
    *layout = best.layout;
    return best.shown > 0;
}

void board_widen_for_notes(const struct scene *scene, const struct frame *frame,
                           struct layout *layout)
{
    struct rect room = frame_room(frame);
    bool fitted = layout_squeeze(layout, room);
    int least = layout->cell_width;
    layout->cell_width = MAX(MIN(comfortable_width(layout, scene, frame), WIDEST_TO_SCROLL), least);
    while (fitted && layout->cell_width > least && !layout_squeeze(layout, room))
        layout->cell_width--;
    layout->noted = layout->cell_width > least || layout->scale != SCALE_COMPACT;
}
