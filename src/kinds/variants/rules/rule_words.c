/* Phrases that name a rule in a puzzle's written description, each with the constraint types that
 * would express that rule. */
#include "kinds/variants/rules/constraints.h"

#define NOT_ALL_GIVEN " not all | not necessarily | no negative | not a negative | may not be given"

// clang-format off
const struct rule_words constraint_rule_words[] = {
    {" knight| antiknight", .stated_by = "anti-knight"},
    {" king | kings | antiking", .stated_by = "anti-king"},
    {" disjoint| same relative position| same position in| same position within",
     .stated_by = "disjoint|clone"},
    {" nonconsecutive| non consecutive| not be consecutive| not contain consecutive"
     "| cannot be consecutive| cannot contain consecutive| never consecutive",
     "nonconsecutive|nabner", " may or may not "},
    {" all dots are given| all possible dots| all white dots| all possible white dots",
     "nonconsecutive|nonratio", NOT_ALL_GIVEN},
    {" all black dots| all possible black dots", "nonratio", NOT_ALL_GIVEN},
    {" all xs and vs| all possible xs| all x s and v s| all possible x s", "non-xv", NOT_ALL_GIVEN},
    {" jigsaw| irregular", .stated_by = "regions"},
    {" main diagonal| long diagonal| both diagonals| marked diagonal| two diagonals"
     "| each diagonal| either diagonal| the diagonals | sudoku x ",
     .stated_by = "diagonal|little-killer|extra"},
    {" windoku| extra region| hyper sudoku", .stated_by = "extra|cage"},
    {" thermo", .stated_by = "thermo|slow-thermo|less"},
    {" cage | cages ", .stated_by = "cage|sum|product|difference|quotient|extra|contains|distinct-count|magic-square"},
    {" killer", .stated_by = "cage|sum|little-killer"},
    {" little killer", .stated_by = "little-killer"},
    {" arrow | arrows ", .stated_by = "arrow|double-arrow|little-killer|max|min|less"},
    {" kropki", .stated_by = "white|black|nonconsecutive|nonratio"},
    {" white dot", .stated_by = "white|nonconsecutive"},
    {" black dot", .stated_by = "black|nonratio"},
    {" xv ", .stated_by = "x|v|non-xv"},
    {" inequalit| futoshiki| greater than sign", .stated_by = "less|thermo|max|min"},
    {" quadruple", .stated_by = "quad"},
    {" fortress", .stated_by = "max|min"},
    {" clone", .stated_by = "clone|palindrome"},
    {" whisper", .stated_by = "whisper"},
    {" renban", .stated_by = "renban"},
    {" nabner", .stated_by = "nabner"},
    {" palindrom", .stated_by = "palindrome"},
    {" zipper", .stated_by = "zipper"},
    {" between line", .stated_by = "between"},
    {" region sum", .stated_by = "region-sum"},
    {" entropic", .stated_by = "entropic|entropy"},
    {" modular", .stated_by = "modular"},
    {" sandwich", .stated_by = "sandwich"},
    {" x sums | xsum| x sum clue| x sum sudoku", .stated_by = "x-sum"},
    {" skyscraper", .stated_by = "skyscraper"},
    {" indexer| indexing", .stated_by = "column-index|row-index"},
    {0},
};
// clang-format on
