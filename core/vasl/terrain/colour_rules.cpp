#include "core/vasl/terrain/board_ground.h"

namespace hexlens::los {
namespace {

/// What a named colour stands for.
struct Paint {
    const Terrain* terrain = nullptr;
    std::optional<int> level{};
};

Paint paintNamed(const QString& name, const PictureRules& rules, const TerrainTable& table)
{
    const auto found =
        std::ranges::find(rules.colours.crbegin(), rules.colours.crend(), name, &BoardColour::name);
    const std::optional<TerrainCode> code =
        found == rules.colours.crend() ? std::nullopt : table.find(found->terrain);
    return code ? Paint{&table[*code], found->level} : Paint{};
}

bool actsAlike(const Terrain& one, const Terrain& other)
{
    const auto effectOf = [](const Terrain& terrain) {
        return std::tuple(terrain.fullHeight(), terrain.isObstacle, terrain.isHindrance, terrain.isInherent,
                          terrain.is(Category::Depression));
    };
    return effectOf(one) == effectOf(other);
}

/// A swap from one level's ground to another's moves all that stands on it.
void followSwaps(BoardGround& ground, const ColourRule& rule, const PictureRules& rules)
{
    const TerrainTable& table = *ground.table;
    std::array<const Terrain*, TerrainTable::codeCount> terrains{};
    QHash<int, int> levels;
    for (const auto& [fromName, toName] : rule.swaps) {
        const Paint from = paintNamed(fromName, rules, table);
        const Paint to = paintNamed(toName, rules, table);
        if (from.terrain == nullptr || to.terrain == nullptr)
            continue;
        const bool isBare = from.terrain->code == table.stock().openGround;
        if (isBare && to.terrain == from.terrain && from.level && to.level && from.level != to.level)
            levels.insert(*from.level, *to.level);
        else if (!isBare && !actsAlike(*from.terrain, *to.terrain))
            terrains[from.terrain->code] = to.terrain;
    }
    for (Pixel& pixel : ground.pixels.all()) {
        const Terrain* now = terrains[pixel.terrain];
        const int sunk = static_cast<int>(ground.terrainOf(pixel).is(Category::Depression));
        const bool isFilledIn = now != nullptr && !now->is(Category::Water) && !now->is(Category::Depression);
        const int surface = levels.value(pixel.level + sunk, pixel.level + sunk);
        pixel = {static_cast<std::int8_t>(isFilledIn ? surface : surface - sunk),
                 now == nullptr ? pixel.terrain : now->code};
    }
}

/// A rule that covers some terrain also lists the bare ground between its strokes, which is no matter.
void followPattern(BoardGround& ground, const UnderlayRule& rule, const PictureRules& rules)
{
    const TerrainTable& table = *ground.table;
    std::array<bool, TerrainTable::codeCount> isCovered{};
    QSet<int> levels;
    for (const QString& name : rule.colours) {
        const Paint paint = paintNamed(name, rules, table);
        if (paint.terrain != nullptr && paint.terrain->code != table.stock().openGround)
            isCovered[paint.terrain->code] = true;
        else if (paint.terrain != nullptr && paint.level)
            levels.insert(*paint.level);
    }
    if (std::ranges::count(isCovered, true) > 0)
        levels.clear();
    for (Pixel& pixel : ground.pixels.all()) {
        if (isCovered[pixel.terrain]
            || (pixel.terrain == table.stock().openGround && levels.contains(pixel.level)))
            pixel.terrain = table.stock().noData;
    }
}

} // namespace

void followColours(BoardGround& ground, const VaslBoard& board, const QString& rule, Diagnostics& diagnostics)
{
    const PictureRules rules = board.tables->picture.amendedBy(board.archive->rules);
    const auto swaps = std::ranges::find(rules.colourRules, rule, &ColourRule::name);
    const auto pattern = std::ranges::find(rules.underlays, rule, &UnderlayRule::name);
    if (swaps == rules.colourRules.end() && pattern == rules.underlays.end())
        return;
    const PixelGrid before = ground.pixels;
    if (pattern != rules.underlays.end())
        followPattern(ground, *pattern, rules);
    if (ground.pixels != before)
        diagnostics.warn(
            Problem::BadData,
            Tr::tr("Board %1: the module does not say what terrain the transformation %2 makes, so "
                   "lines over it have no LOS data.")
                .arg(board.choice.name, rule));
    if (swaps != rules.colourRules.end())
        followSwaps(ground, *swaps, rules);
    if (ground.pixels != before)
        ground.rulesAtWork.insert(rule);
}

void noteIdleRules(const BoardGround& ground, const VaslBoard& board, Diagnostics& diagnostics)
{
    for (const QString& rule : board.choice.rules) {
        const bool isDrawn = board.tables->picture.knows(rule) || board.archive->rules.knows(rule);
        if (isDrawn && !board.tables->losRules.contains(rule) && !ground.rulesAtWork.contains(rule))
            diagnostics.warn(
                Problem::PassedOver,
                Tr::tr("Board %1: the transformation %2 changes only the picture, and not line of sight.")
                    .arg(board.choice.name, rule));
    }
}

} // namespace hexlens::los
