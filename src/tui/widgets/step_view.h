/* step_view.h: shows a step of reasoning, as marks on a scene and as words in a panel. The
 * inferences of a trial have the same numbers in both. */
#ifndef TUI_WIDGETS_STEP_VIEW_H
#define TUI_WIDGETS_STEP_VIEW_H

#include "tui/app/panel.h"
#include "views/scene.h"

/* Shows the whole step: its pattern or its numbered trial, and what it concludes. */
void overlay_step(struct scene *scene, const struct step *step);
/* Shows a trial up to one inference, with the marks that it relies on. The last inference is the
 * conclusion. */
void overlay_inference(struct scene *scene, const struct step *step, int index);

/* Writes a step. If `brief`, each inference has a few words in place of a sentence. */
void step_text_write(const struct step *step, bool brief, struct panel *panel);
/* Writes one inference in full, after at most `most_earlier` of those before it in brief. */
void step_text_write_inference(const struct step *step, int index, int most_earlier,
                               struct panel *panel);

#endif
