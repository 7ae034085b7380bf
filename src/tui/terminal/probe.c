#include "tui/terminal/probe.h"

#include <stdio.h>
#include <string.h>

#include "base/budget.h"

#define ASK_ATTRIBUTES "\033[c"
#define ASK_NAME "\033[>0q"
#define ASK_SIXEL_LIMITS "\033[?1;1;0S\033[?2;4;0S"
#define ASK_KITTY "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define ASK_PIXEL_MOUSE "\033[?1016$p"

/* A reply is overdue once it would have come even over a connection as slow as this. */
static const double longest_round_trip = 1.5, fewest_bytes_a_second = 8000;
/* A terminal that has said nothing yet may never answer, so it is given less time. */
static const double first_round_trip = 0.5;

void probe_ask(struct probe *probe, const char *batch)
{
    probe->unanswered++;
    probe->asked_at = seconds_now();
    fputs(batch, stdout);
    fputs(ASK_ATTRIBUTES, stdout);
    fflush(stdout);
    double due = seconds_now() + longest_round_trip + (double)strlen(batch) / fewest_bytes_a_second;
    probe->overdue = probe->unanswered > 1 ? MAX(probe->overdue, due) : due;
}

/* Sends the next round of queries. The second goes only to terminals that passed the first: others
 * may print the query about kitty's protocol, and tmux takes it for a title. */
void probe_continue(struct probe *probe)
{
    if (probe->rounds == 0) {
        probe->rounds++;
        probe_ask(probe, ASK_NAME ASK_CHARACTER_SIZE);
    } else if (probe->rounds == 1 && probe->unanswered == 0) {
        probe->rounds++;
        bool modern = probe->name.text[0] && !probe_is(probe, "tmux");
        char *batch =
            string_format("%s%s%s" ASK_PIXEL_MOUSE, probe->has_background ? "" : ASK_BACKGROUND,
                          probe->sixel ? ASK_SIXEL_LIMITS : "", modern ? ASK_KITTY : "");
        if (probe->sixel || modern)
            probe_ask(probe, batch);
        free(batch);
    }
}

/* Parses the background colour, "RRRR/GGGG/BBBB", with one to four hex digits in each part. */
static void hear_background(struct probe *probe, const char *colour)
{
    uint32_t background = 0;
    for (int i = 0; i < 3; i++) {
        char *end;
        unsigned long part = strtoul(colour, &end, 16);
        if (end == colour || end > colour + 4)
            return;
        background = background << 8 | (uint8_t)(part * 255 / ((1UL << 4 * (end - colour)) - 1));
        colour = end + (*end == '/');
    }
    probe->background = background;
    probe->has_background = true;
}

/* Parses a terminal's report: numbers between semicolons, then a letter that gives its type. */
static void hear_report(struct probe *probe, const char *report)
{
    enum { MOST_NUMBERS = 64, LARGEST_NUMBER = 99999, SIXEL_ATTRIBUTE = 4 };
    int numbers[MOST_NUMBERS] = {0}, last = 0;
    for (; *report && strchr(DIGITS ";", *report); report++) {
        if (*report != ';')
            numbers[last] = MIN(10 * numbers[last] + *report - '0', LARGEST_NUMBER);
        else if (last + 1 < MOST_NUMBERS)
            last++;
    }
    if (*report == 'c' && probe->unanswered > 0) {
        probe->unanswered--;
        probe->delay = seconds_now() - probe->asked_at;
        for (int i = 1; i <= last; i++)
            probe->sixel |= numbers[i] == SIXEL_ATTRIBUTE;
    } else if (*report == 't' && numbers[0] == 6) {
        probe->character = (struct point){numbers[2], numbers[1]};
    } else if (*report == 'S' && numbers[0] == 1 && numbers[1] == 0) {
        probe->sixel_colours = numbers[2];
    } else if (*report == 'S' && numbers[0] == 2 && numbers[1] == 0) {
        probe->largest_sixel = (struct point){numbers[2], numbers[3]};
    } else if (*report == '$' && numbers[0] == 1016) {
        probe->pixel_mouse = numbers[1] == 1 || numbers[1] == 2; /* The mode is on, or off. */
    }
}

void probe_hear(struct probe *probe, const char *reply)
{
    probe->answers = true;
    if (starts_with(reply, "["))
        hear_report(probe, reply + strspn(reply, "[?"));
    else if (starts_with(reply, "]11;rgb") && strchr(reply, ':'))
        hear_background(probe, strchr(reply, ':') + 1);
    else if (starts_with(reply, "P>|"))
        probe->name = word_format("%s", reply + strlen("P>|"));
    else if (strcmp(reply, "_Gi=31;OK") == 0)
        probe->kitty = true;
}

double probe_patience(const struct probe *probe)
{
    double left =
        (probe->answers ? probe->overdue : probe->asked_at + first_round_trip) - seconds_now();
    return probe->unanswered > 0 ? MAX(left, 0) : 0;
}

bool probe_is(const struct probe *probe, const char *name)
{
    return starts_with(probe->name.text, name);
}

/* Picks the image protocol: kitty's for its exact colours, but WezTerm's is said to be faulty. */
enum protocol probe_protocol(const struct probe *probe)
{
    if (probe->kitty && !(probe->sixel && probe_is(probe, "WezTerm")))
        return PROTOCOL_KITTY;
    return probe->sixel ? PROTOCOL_SIXEL : PROTOCOL_NONE;
}
