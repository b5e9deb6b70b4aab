"""Which layouts could be meant by lines of several results, going by their lengths and their shape.

Six lines of twelve results could be six short shoes, one shoe that is wrapped over six lines, or a bead
plate. Where more than one layout fits, all are returned, and the person is asked.
"""

from baccarat_gui.core.roads import ROWS
from baccarat_gui.importer.answers import BEAD_PLATE, BIG_ROAD, SHOE_PER_COLUMN, SHOE_PER_ROW, WRAPPED, Codes
from baccarat_gui.importer.layouts.grids import ResultGrid, grids_of
from baccarat_gui.importer.layouts.text.line_scanner import ResultLine, are_mostly_single
from baccarat_gui.importer.layouts.text.text_records import is_one_named_shoe, sections_of
from baccarat_gui.importer.limits import LONGEST_SHOE, LONGEST_USUAL_SHOE, MANY_SHOES
from baccarat_gui.importer.sheets import Sheet
from baccarat_gui.importer.shoes.hand_rows import BreakKind

_SHORT_SHOE = 15  # hands

BlockLengths = list[list[int]]  # how many results each line has, for each group of lines between breaks


def _are_too_short(lengths: list[int]) -> bool:
    """Return whether these would be many shoes that are all short, which nobody keeps."""
    return len(lengths) >= MANY_SHOES and max(lengths) <= _SHORT_SHOE


def _has_the_shape_of_wrapping(blocks: BlockLengths) -> bool:
    """Return whether every line is as long as the longest, apart from the last of each block."""
    width = max(max(block) for block in blocks)
    return all(length == width for block in blocks for length in block[:-1])


def _every_block_fits_in_a_shoe(blocks: BlockLengths) -> bool:
    return max(map(sum, blocks)) <= LONGEST_USUAL_SHOE


def _is_unlikely_by_chance(block: list[int]) -> bool:
    """Return whether separate shoes would seldom have these lengths, which have the shape of wrapping."""
    *full, last = block
    if not full or sum(block) > LONGEST_USUAL_SHOE:
        return False
    width = full[0]
    if width == ROWS:
        return last < width or len(full) > 1
    is_a_round_width = width % 5 == 0 or width % ROWS == 0
    return len(full) > 2 or (len(full) == 2 and last < width and is_a_round_width)


def _fit_as_columns(grids: list[ResultGrid]) -> bool:
    """Return whether the columns of the grids have no gaps, and are about as long as shoes."""
    if not all(grid.may_be_columns for grid in grids):
        return False
    lengths = [sum(map(len, column)) for grid in grids for column in grid.columns]
    return not _are_too_short(lengths) and max(lengths) <= LONGEST_SHOE


class _GridLayouts:
    """What the lines could be if each result has a cell of its own."""

    def __init__(self, head: Sheet, codes: Codes, hands: int) -> None:
        grids = [grid for grid in grids_of(head, codes) if grid.rows]
        tall_grids = [grid for grid in grids_of(head, codes, across_blank_rows=True) if grid.rows]
        hands_in_cells = 0
        for grid in grids:
            hands_in_cells += sum(len(cell) for row in grid.cells for cell in row)
        has_every_hand = hands_in_cells >= hands
        self.may_be_bead_plates = has_every_hand and all(grid.may_be_a_bead_plate for grid in grids)
        self.may_be_big_roads = has_every_hand and all(grid.may_be_a_big_road for grid in grids)
        self.may_be_columns = has_every_hand and _fit_as_columns(tall_grids)
        self.have_holes = not head.is_unsplit and any(grid.rows_with_holes for grid in tall_grids)
        self.have_named_columns = not head.is_unsplit and all(grid.has_named_columns for grid in tall_grids)


def _layouts_of_short_lines(blocks: BlockLengths, grids: _GridLayouts) -> list[str]:
    """Return the layouts for lines that are too short to be shoes.

    One shoe in each row is offered only if no other layout fits well.
    """
    lengths = [length for block in blocks for length in block]
    # Columns of one length have the shape of wrapping too, but seldom a short last line or six to a line.
    is_a_long_list = lengths[-1] < lengths[0] or lengths[0] == ROWS
    fitting = []
    if _has_the_shape_of_wrapping(blocks) and (max(map(sum, blocks)) <= LONGEST_SHOE or is_a_long_list):
        fitting.append(WRAPPED)
    if grids.may_be_bead_plates:
        fitting.append(BEAD_PLATE)
    if grids.may_be_columns:
        fitting.append(SHOE_PER_COLUMN)
    if grids.may_be_big_roads:
        fitting.append(BIG_ROAD)
    has_only_short_columns = fitting == [SHOE_PER_COLUMN] and len(lengths) <= _SHORT_SHOE
    if not fitting or has_only_short_columns or BIG_ROAD in fitting:
        return list(dict.fromkeys([SHOE_PER_ROW, WRAPPED, *fitting]))
    return fitting


def _layouts_of_long_lines(blocks: BlockLengths, grids: _GridLayouts, *, are_marked: bool) -> list[str]:
    """Return the layouts for lines that could be shoes.

    `are_marked` says that headings or end marks group the lines.
    """
    is_wrapped = _has_the_shape_of_wrapping(blocks)
    blocks_fit_in_shoes = _every_block_fits_in_a_shoe(blocks)
    has_several_groups = sum(len(block) > 1 for block in blocks) > 1
    if (
        is_wrapped
        and blocks_fit_in_shoes
        and are_marked
        and has_several_groups
        and not grids.may_be_bead_plates
    ):
        return [WRAPPED]

    layouts = [SHOE_PER_ROW]
    groups_may_be_shoes = blocks_fit_in_shoes and (has_several_groups or are_marked)
    if groups_may_be_shoes or (is_wrapped and any(map(_is_unlikely_by_chance, blocks))):
        layouts.append(WRAPPED)
    if grids.may_be_bead_plates and blocks_fit_in_shoes:
        layouts.append(BEAD_PLATE)
    if grids.may_be_columns and (grids.have_holes or grids.have_named_columns):
        layouts.append(SHOE_PER_COLUMN)
    if grids.may_be_big_roads and grids.have_holes:
        layouts.append(BIG_ROAD)
    return layouts


def _may_be_wrapped_under_names(lines: list[ResultLine]) -> bool:
    """Return whether each line that has no name may carry on the named line above it."""
    blocks: BlockLengths = []
    for line in lines:
        if line.has_a_name or not blocks:
            blocks.append([])
        blocks[-1].append(line.content.hands)
    return _has_the_shape_of_wrapping(blocks) and _every_block_fits_in_a_shoe(blocks)


def layouts_of_lines(head: Sheet, lines: list[ResultLine], codes: Codes) -> list[str]:
    """Return each layout that could be meant. `head` is a sheet's first rows, and `lines` are their results.

    SHOE_PER_ROW also covers a result on each line, and lines that a heading such as "Shoe 2" joins into one
    shoe.
    """
    lengths = [line.content.hands for line in lines]
    if are_mostly_single(lengths):
        # One shoe may be much longer than those in the columns beside it.
        may_be_columns = min(lengths[:2]) > 1 and _GridLayouts(head, codes, sum(lengths)).may_be_columns
        return [SHOE_PER_ROW, SHOE_PER_COLUMN] if may_be_columns else [SHOE_PER_ROW]

    sections = sections_of(lines)
    if all(map(is_one_named_shoe, sections)):
        has_six_lines_each = all(len(section) == ROWS for section in sections)
        may_be_bead_plates = has_six_lines_each and _GridLayouts(head, codes, sum(lengths)).may_be_bead_plates
        return [WRAPPED, BEAD_PLATE] if may_be_bead_plates else [SHOE_PER_ROW]

    # A name or a heading already says where a shoe begins, and so do hand numbers that carry on.
    unheaded: list[ResultLine] = []
    for section in sections:
        if not is_one_named_shoe(section):
            unheaded += section
    unnamed = [line for line in unheaded if not line.has_a_name]
    groups = sections_of(unnamed, BreakKind.NOTE)
    if all(len(group) == 1 or group[1].continues_from(group[0]) for group in groups):
        return [SHOE_PER_ROW]
    if len(unnamed) < len(unheaded):
        return [SHOE_PER_ROW, WRAPPED] if _may_be_wrapped_under_names(lines) else [SHOE_PER_ROW]

    blocks = [[line.content.hands for line in group] for group in groups]
    grids = _GridLayouts(head, codes, sum(map(sum, blocks)))
    if _are_too_short([line.content.hands for line in unnamed]):
        return _layouts_of_short_lines(blocks, grids)
    return _layouts_of_long_lines(blocks, grids, are_marked=len(sections_of(unnamed)) > 1)
