"""What each piece of work is charged to a `Budget`, in steps of about a microsecond.

These are rough timings, but they are part of the answer: they decide where a budget runs out, and
so which guess or proof a hard position gets. `field` is always the number of cells in the field.
The innermost loops use constants, since a call would take as long as the work that it prices.
"""

# Counting


def simple_rules_pass(field: int) -> int:
    return 8 + field // 100


def naming_cells(cells: int) -> int:
    return 1 + cells // 2


def reading_clue(field: int) -> int:
    return 4 + field // 1000


def narrowing_clues(clues: int) -> int:
    return 1 + clues // 2


CLUES_IN_BATCH = 64
INDEXING_BATCH = 100
ORDERING_CLUE = 3
BEGUN_CLUES_PER_STEP = 16  # looked through to pick the next one

LAYER = 3  # of a sweep, where its states are charged one by one
SMALL_LAYER = 5  # otherwise, and for each of its states:
SMALL_LAYER_STATE = 3  # forward and back together
SHIFTED_BITS_PER_STEP = 1 << 13
BIT_PRODUCTS_PER_STEP = 1 << 20


def forward_state(clues: int) -> int:
    return 2 + clues // 256


def packing_clue(clues: int) -> int:
    return 2 * forward_state(clues)


def grouping_cell(clues: int) -> int:
    return forward_state(clues) // 2


def backward_state(state_bits: int) -> int:
    return 2 + state_bits // 1024


TAKING_PART = 2  # and a step for each of its groups
INLAND_TERM = 1
INLAND_CELLS_PER_STEP = 1 << 10  # where a binomial follows from the one before
INLAND_CELL_PAIRS_PER_STEP = 1 << 15  # where it is worked out afresh


def big_product(bits: int, other_bits: int, terms: int) -> int:
    """One product of two counts. It is 0, too little to charge, on all but a huge field."""
    return bits * (bits + other_bits) // 2**21 + (terms > 40)


def joining_row(terms: int) -> int:
    return 1 + terms * (1 + terms // 256) // 3


def weighing_part(mine_counts: int, earlier_terms: int, groups: int) -> int:
    return 4 + mine_counts * (earlier_terms + groups) // 2


def weighing_group(mine_counts: int, product: int) -> int:
    return (1 + product) * mine_counts


# Proving

READING_DIGIT = 4
LISTING_CLUE = 2
SKIPPING_DIGIT = 1
TRYING_SIMPLE_RULE = 4
TRYING_PATTERN = 2
FIRING_RULE = 4
SETTLING_CELL = 4
RANKING_RULE = 2
WRITING_STEP = 6
SUM_CHOICE = 5


def forking(entries: int) -> int:
    return 5 + entries // 20


def sorting_digits(digits: int) -> int:
    return 2 + digits // 4


def trying_pairs(partners: int) -> int:
    return 2 + 2 * partners


def choosing_reason(waiting_cells: int) -> int:
    return 12 + waiting_cells // 16


def scanning_rule(cells: int) -> int:
    return 2 + cells // 8


def claiming_cells(cells: int) -> int:
    return cells // 4


def trimming_rule(cells: int) -> int:
    return 6 + cells // 4


def listing_known(cells: int) -> int:
    return cells // 20


def listing_unsettled(cells: int) -> int:
    return cells // 8


def listing_certain(groups: int) -> int:
    return 2 + groups


def adding_totals(mine_counts: int) -> int:
    return 1 + mine_counts


def dropping_clues(clues: int) -> int:
    return 10 + clues


# Guessing

RANKING_INLAND_CELL = 3
TRYING_SWAP = 6
EXTENDING_LAYOUT = 1
WRITING_LAYOUT = 1
MAKING_PROBE = 20
VISITING_STALL = 1


def taking_out_mines(clues: int) -> int:
    return 1 + clues


def supposing(clues: int, parts: int) -> int:
    return 30 + clues + parts


def scoring_outcome(groups: int) -> int:
    return 5 + groups // 2


def weighing_swap(cells: int) -> int:
    return cells // 2


def laying_mines(mines: int) -> int:
    return 1 + mines // 8


def joining_family(probes: int) -> int:
    return 2 + probes // 3


def trying_guess(earlier_guesses: int) -> int:
    return 2 + earlier_guesses // 2


def making_stall(probes: int) -> int:
    return 3 + probes


def finding_safe_cells(probes: int) -> int:
    return 3 + probes // 4


SPLITTING_OUTCOME = 1


def reading_digits(digits: int) -> int:
    return 1 + digits // 8


def filtering_arrangements(arrangements: int) -> int:
    return 3 + arrangements // 8


# Dealing

DRAWING_DAY_FIELD = 40


def sampling_field(field: int) -> int:
    return 25 + field // 60


def opening_wave(field: int) -> int:
    return 3 + field // 400


def clearing_round(field: int) -> int:
    return 12 + 2 * (field // 200)


def trying_far_pairs(field: int) -> int:
    return 50 + field // 40


def moving_mines(field: int) -> int:
    return 20 + field // 60


def checking_part(groups: int) -> int:
    return 2 + groups // 2
