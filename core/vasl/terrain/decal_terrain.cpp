#include "core/vasl/terrain/board_ground.h"
#include "core/vasl/terrain/colour_table.h"

#include <QImage>
#include <QRegularExpression>

#include <map>

namespace hexlens::los {
namespace {

/// What a colour that names no level does to the ground.
enum class Levels : std::uint8_t {
    Replaced,  ///< it goes to the level beside it, or to 0
    Retouched, ///< it stays, and so does terrain that a colour does not name
    Kept,      ///< it stays even where a colour names a level
};

/// An image leaves holes for the board's hex lines, numbers and centre dots, under which the old terrain must
/// not stay. They take the colour that is beside them.
QImage withoutPinholes(const QImage& image)
{
    constexpr int widest = 4;
    QImage closed = image;
    const auto closeAlong = [&](QPoint start, QPoint step) {
        int gap = widest + 1;
        for (QPoint point = start; image.valid(point); point += step) {
            const QRgb colour = image.pixel(point);
            for (int back = 1; isCovering(colour) && gap <= widest && back <= gap; ++back)
                closed.setPixel(point - step * back, colour);
            gap = isCovering(colour) ? 0 : gap + 1;
        }
    };
    for (int y = 0; y < image.height(); ++y)
        closeAlong({0, y}, {1, 0});
    for (int x = 0; x < image.width(); ++x)
        closeAlong({x, 0}, {0, 1});
    return closed;
}

/// Puts one image's terrain on a board. Overlays have no LOS data, so it is read from the colours.
class DecalReader {
public:
    DecalReader(BoardGround& ground, const ColourTable& colours, const Decal& decal, QImage image,
                Levels levels)
        : m_ground(&ground), m_colours(&colours), m_decal(&decal), m_image(std::move(image)), m_levels(levels)
    {
    }

    /// The hexes whose terrain the colours do not tell.
    const QSet<HexId>& strangeHexes() const { return m_strange; }

    /// `isExplained` if the module's table says what the image's rule does.
    void lay(bool isExplained)
    {
        const QString family = OverlayArchive::familyOf(m_decal->overlay).toLower();
        if (m_decal->entry.contains("PalmTrees"_L1))
            fillHexes(u"Orchard"_s, u"Palm Trees"_s);
        else if (family == "o"_L1 || m_decal->overlay == "dx3"_L1 || m_decal->overlay == "dx7"_L1)
            fillHexes(u"Orchard"_s, u"Orchard"_s);
        else if (family == "sr"_L1)
            fillHexes(u"Stone Rubble"_s, u"Stone Rubble"_s);
        else if (family == "wr"_L1)
            fillHexes(u"Wooden Rubble"_s, u"Wooden Rubble"_s);
        else
            cover(family, isExplained);
    }

private:
    void cover(const QString& family, bool isExplained)
    {
        if (!family.isEmpty())
            forgetCoveredNotes();
        if (family == "h"_L1)
            layKinds(u"Hillock"_s, {u"Hillock Summit"_s});
        else if (family == "d"_L1)
            layDeir();
        else if (family == "sd"_L1)
            layKinds(u"Sand Dune, Low"_s, {u"Dune, Crest Low"_s, u"Scrub"_s});
        else if (family == "w"_L1)
            layKinds(u"Open Ground"_s, {u"Wadi"_s, u"Cliff"_s});
        else
            layByColour(isExplained);
    }

    /// At a point of the board.
    std::optional<QRgb> colourAt(QPoint point) const
    {
        const QPoint inImage = point - m_decal->corner;
        if (!m_image.valid(inImage) || !isCovering(m_image.pixel(inImage)))
            return std::nullopt;
        return m_image.pixel(inImage);
    }

    template <typename Visit>
    void forEachOpaque(Visit visit)
    {
        const QRect area = m_image.rect().translated(m_decal->corner) & m_ground->pixels.rect();
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const auto* row = reinterpret_cast<const QRgb*>(m_image.constScanLine(y - m_decal->corner.y()));
            for (int x = area.left(); x <= area.right(); ++x) {
                if (const QRgb colour = row[x - m_decal->corner.x()]; isCovering(colour))
                    visit(QPoint(x, y), (*m_colours)[colour]);
            }
        }
    }

    /// The stairways and hexside marks of the board are gone where an overlay hides them.
    void forgetCoveredNotes()
    {
        for (const HexShape& shape : m_ground->lattice.shapes()) {
            if (HexNotes& notes = m_ground->notes[shape.id]; colourAt(shape.centre))
                notes = {notes.board, notes.label};
        }
    }

    /// Each hex that has a pixel of one colour's terrain is filled, well past its sides, as VASL does it.
    void fillHexes(const QString& drawn, const QString& terrain)
    {
        const std::optional<TerrainCode> code = m_ground->table->find(terrain);
        if (!code)
            return;
        QSet<HexId> hexes;
        forEachOpaque([&](QPoint point, const Meaning& meaning) {
            if (meaning.terrain != nullptr && meaning.terrain->name == drawn)
                hexes.insert(m_ground->lattice.ownerOf(point));
        });
        for (const HexId hex : std::as_const(hexes)) {
            const Outline outline =
                m_ground->lattice[hex].vertices.grown(m_ground->lattice.isDeluxe() ? 20 : 10);
            m_ground->changeWithin(outline, [&](Pixel& pixel, QPoint) { pixel.terrain = *code; });
        }
    }

    /// The whole image is one terrain, but for the colours of a few others.
    void layKinds(const QString& usual, const QStringList& others)
    {
        const TerrainTable& table = *m_ground->table;
        const Terrain& filling = table[table.find(usual).value_or(table.stock().noData)];
        forEachOpaque([&](QPoint point, const Meaning& meaning) {
            const bool isOther = meaning.terrain != nullptr && others.contains(meaning.terrain->name);
            put(point, isOther ? *meaning.terrain : filling, std::nullopt);
        });
    }

    void layDeir()
    {
        const QString name = m_ground->table->find(u"Deir"_s) ? u"Deir"_s : u"Dier"_s;
        layKinds(name, {u"Scrub"_s});
        const auto isCovered = [&](HexId hex) {
            return hex != noHex && colourAt(m_ground->lattice[hex].centre);
        };
        for (const HexShape& shape : m_ground->lattice.shapes()) {
            if (!isCovered(shape.id))
                continue;
            m_ground->notes[shape.id].givenTerrain = m_ground->table->find(name);
            for (int side = 0; side < sideCount; ++side) {
                if (!isCovered(shape.neighbours[side]))
                    m_ground->notes[shape.id].deirLips.add(side);
            }
        }
    }

    /// What is drawn near a pixel whose own colour says too little, such as a hex line or a centre dot.
    Meaning substituteAt(QPoint point) const
    {
        for (int n = 2;; ++n) {
            std::optional<QRgb> colour;
            for (const QPoint step :
                 {QPoint(n - 1, n), QPoint(n - 1, -n), QPoint(1 - n, n), QPoint(1 - n, -n)})
                colour = colour ? colour : colourAt(point + step);
            if (!colour || (*colour & RGB_MASK) == RGB_MASK)
                return {};
            if (const Meaning meaning = (*m_colours)[*colour]; !meaning.isInk)
                return meaning;
        }
    }

    void put(QPoint point, const Terrain& terrain, std::optional<int> level)
    {
        Pixel& pixel = m_ground->pixels[point];
        if (m_levels == Levels::Kept)
            level = pixel.level + static_cast<int>(m_ground->terrainOf(pixel).is(Category::Depression));
        if (!terrain.is(Category::Depression))
            pixel.level = static_cast<std::int8_t>(level.value_or(pixel.level));
        else if (!m_ground->terrainOf(pixel).is(Category::Depression))
            --pixel.level;
        pixel.terrain = terrain.code;
    }

    /// How much of one hex the image covers with what.
    struct Tally {
        int strange = 0;
        int building = 0;
        int fringe = 0; ///< the building's pixels that have open ground to their left
        bool isWooden = false;
    };

    std::map<HexId, Tally> tallyHexes()
    {
        std::map<HexId, Tally> tallies;
        forEachOpaque([&](QPoint point, const Meaning& meaning) {
            const bool isBuilding = meaning.terrain != nullptr && meaning.terrain->isHouse();
            if (!isBuilding && !meaning.isStrange())
                return;
            Tally& tally = tallies[m_ground->lattice.ownerOf(point)];
            ++(isBuilding ? tally.building : tally.strange);
            if (!isBuilding)
                return;
            const std::optional<QRgb> beside = colourAt(point - QPoint(1, 0));
            const Terrain* left = beside ? (*m_colours)[*beside].terrain : nullptr;
            tally.fringe += static_cast<int>(!beside || (left != nullptr && left->isOpen()));
            tally.isWooden = meaning.terrain->name.startsWith("Wooden"_L1);
        });
        return tallies;
    }

    /// Rules' images draw rubble in a building's colours. A building is a few solid blocks, and rubble a heap
    /// of splinters, with several times as much edge.
    std::optional<TerrainCode> rubbleIn(const Tally& tally) const
    {
        const LatticePlan& plan = m_ground->lattice.plan();
        if (!m_decal->overlay.isEmpty() || tally.fringe < 2.5 * plan.hexHeight
            || tally.building < plan.pitch * plan.hexHeight / 4)
            return std::nullopt;
        return m_ground->table->find(tally.isWooden ? u"Wooden Rubble"_s : u"Stone Rubble"_s);
    }

    /// No colour tells how high a building is, so one that a rule repaints is as high as it was. Null for any
    /// other pixel.
    const Terrain* repainted(const Terrain& shown, QPoint point) const
    {
        const Terrain& old = m_ground->terrainOf(m_ground->pixels[point]);
        if (!m_decal->overlay.isEmpty() || !shown.is(Feature::PlainBuilding) || !old.isBuilding())
            return nullptr;
        const QString sameHeight = shown.name.section(u' ', 0, 0) + u' ' + old.name.section(u' ', 1);
        return &(*m_ground->table)[m_ground->table->find(sameHeight).value_or(old.code)];
    }

    /// Finds the hexes that the colours do not tell pixel by pixel.
    void sortHexes(bool isExplained)
    {
        // Lettering, soft edges and the splinters of next door's rubble take up less of a hex than this.
        const double trifle = m_ground->lattice.plan().pitch * m_ground->lattice.plan().hexHeight / 20;
        const std::map<HexId, Tally> tallies = tallyHexes();
        for (const auto& [hex, tally] : tallies) {
            if (tally.strange > trifle && !isExplained)
                m_strange.insert(hex);
            else if (const std::optional<TerrainCode> code = rubbleIn(tally))
                m_rubble.insert(hex, *code);
        }
        const auto isRubble = [this](HexId hex) { return m_rubble.contains(hex); };
        for (const auto& [hex, tally] : tallies) {
            if (tally.building < trifle && std::ranges::any_of(m_ground->lattice[hex].neighbours, isRubble))
                m_splintered.insert(hex);
        }
    }

    /// Gives the terrain that it has put there, or null.
    const Terrain* layPixel(QPoint point, Meaning& meaning, HexId hex)
    {
        const bool isRetouching = m_levels == Levels::Retouched;
        if (meaning.terrain == nullptr)
            meaning = substituteAt(point);
        else if (!meaning.level && !isRetouching)
            meaning.level = substituteAt(point).level;
        if (meaning.terrain == nullptr && (isRetouching || m_decal->overlay.isEmpty()))
            return nullptr;
        const Terrain& shown = meaning.terrain == nullptr
                                   ? (*m_ground->table)[m_ground->table->stock().openGround]
                                   : *meaning.terrain;
        if (shown.isHouse() && m_splintered.contains(hex))
            return nullptr;
        const Terrain* kept = repainted(shown, point);
        if (kept != nullptr)
            put(point, *kept, std::nullopt);
        else
            put(point, shown, isRetouching ? meaning.level : meaning.level.value_or(0));
        return kept == nullptr ? &shown : kept;
    }

    void layByColour(bool isExplained)
    {
        constexpr std::int64_t inherentRadius = 25;
        sortHexes(isExplained);
        if (!isExplained)
            m_image = withoutPinholes(m_image);
        std::map<HexId, TerrainCode> fillings(m_rubble.keyValueBegin(), m_rubble.keyValueEnd());
        forEachOpaque([&](QPoint point, Meaning meaning) {
            const HexShape& hex = m_ground->lattice[m_ground->lattice.ownerOf(point)];
            if (m_strange.contains(hex.id) || m_rubble.contains(hex.id)) {
                m_ground->pixels[point].terrain = m_rubble.value(hex.id, m_ground->table->stock().noData);
                return;
            }
            const Terrain* terrain = layPixel(point, meaning, hex.id);
            if (terrain != nullptr && meaning.marksHeight)
                m_ground->notes[hex.id].givenTerrain = terrain->code;
            if (terrain != nullptr && terrain->isInherent
                && squaredDistance(point, hex.centre) < inherentRadius * inherentRadius)
                fillings[hex.id] = terrain->code;
        });
        for (const std::pair<const HexId, TerrainCode>& filling : fillings) {
            m_ground->changeWithin(m_ground->lattice[filling.first].border, [&](Pixel& pixel, QPoint) {
                const Terrain& old = m_ground->terrainOf(pixel);
                if (!old.isSideTerrain() && !old.is(Feature::NoData))
                    pixel.terrain = filling.second;
            });
        }
    }

    BoardGround* m_ground;
    const ColourTable* m_colours;
    const Decal* m_decal;
    QImage m_image;
    Levels m_levels;
    QSet<HexId> m_strange;
    QHash<HexId, TerrainCode> m_rubble;
    QSet<HexId> m_splintered;
};

bool showsTerrain(const QImage& image, const ColourTable& colours, const QString& terrain)
{
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width());
        if (std::ranges::any_of(row, [&](QRgb colour) {
                const Terrain* shown = isCovering(colour) ? colours[colour].terrain : nullptr;
                return shown != nullptr && shown->name == terrain;
            }))
            return true;
    }
    return false;
}

/// Some images only touch up the picture. Those of the Pacific and bridge rules, and of any rule whose new
/// terrain they do not show, are painted in the colours of the old terrain, and would undo what the rules
/// have done.
bool isForPictureOnly(const Decal& decal, const QImage& image, const VaslBoard& board,
                      const ColourTable& colours)
{
    if (!decal.overlay.isEmpty())
        return false;
    if (isPacific({decal.rule}) || decal.rule == "NoBridge"_L1 || decal.rule == "BridgeToFord"_L1
        || decal.entry.contains("NoCliffs"_L1) || decal.entry.contains("Snow"_L1))
        return true;
    const LosRuleEntry entry = board.tables->losRules.value(decal.rule);
    return entry.type == "terrainMap"_L1 && !showsTerrain(image, colours, entry.to);
}

/// The factories of Red Barricades and Red October are gutted one by one, each by a rule that only has an
/// image.
bool gutsBuildings(const Decal& decal, const VaslBoard& board)
{
    static const QRegularExpression namesBuilding(uR"(^[A-Z]+\d+$)"_s);
    const bool isStalingrad = board.archive->name == "RBv3"_L1 || board.archive->name == "RO"_L1;
    return decal.overlay.isEmpty() && !board.tables->losRules.contains(decal.rule)
           && (decal.entry.contains("Gutted"_L1, Qt::CaseInsensitive)
               || (isStalingrad && namesBuilding.match(decal.rule).hasMatch()));
}

/// Whatever has a gutted kind in the module's table becomes that.
void gutBuildings(BoardGround& ground, const QRect& area)
{
    const TerrainTable& table = *ground.table;
    std::array<std::optional<TerrainCode>, TerrainTable::codeCount> gutted{};
    for (int code = 0; code < TerrainTable::codeCount; ++code)
        gutted[code] = table.find("Gutted "_L1 + table[static_cast<TerrainCode>(code)].name);
    const QRect box = area & ground.pixels.rect();
    const PixelGrid before = ground.pixels;
    QSet<HexId> hexes;
    for (int x = box.left(); x <= box.right(); ++x) {
        for (int y = box.top(); y <= box.bottom(); ++y) {
            Pixel& pixel = ground.pixels[{x, y}];
            if (const std::optional<TerrainCode> code = gutted[pixel.terrain]) {
                pixel.terrain = *code;
                hexes.insert(ground.lattice.ownerOf({x, y}));
            }
        }
    }
    const HexReader reader(table, ground.lattice, before);
    for (const HexId hex : std::as_const(hexes)) {
        HexNotes& notes = ground.notes[hex];
        if (const TerrainCode old = reader.read(ground.lattice[hex], notes).base.terrain; gutted[old]) {
            notes.givenTerrain = gutted[old];
            notes.floorTerrain = old;
        }
    }
}

void noteStrangeHexes(const BoardGround& ground, const VaslBoard& board, const Decal& decal,
                      const QSet<HexId>& hexes, Diagnostics& diagnostics)
{
    if (hexes.isEmpty())
        return;
    //: %2 is an overlay or a terrain transformation, and %3 the first of the hexes.
    diagnostics.warn(
        Problem::BadData,
        Tr::tr("Board %1: %2 is drawn in colours that the module's table lacks. Lines over it have no "
               "LOS data, in %3 and wherever else it has them.")
            .arg(board.choice.name, decal.overlay.isEmpty() ? decal.rule : decal.overlay,
                 ground.notes[std::ranges::min(hexes)].label));
}

void layDecal(BoardGround& ground, const VaslBoard& board, const Decal& decal, const ColourTable& colours,
              Levels levels, Diagnostics& diagnostics)
{
    const Result<QByteArray> bytes = decal.zip->read(decal.entry);
    const QImage image =
        QImage::fromData(bytes.value_or(QByteArray())).convertToFormat(QImage::Format_ARGB32);
    if (image.isNull()) {
        diagnostics.warn(Problem::MissingImage,
                         Tr::tr("Board %1: line of sight leaves out the image %2, which cannot be read.")
                             .arg(board.choice.name, decal.entry));
    } else if (gutsBuildings(decal, board)) {
        gutBuildings(ground, {decal.corner, image.size()});
    } else if (!isForPictureOnly(decal, image, board, colours)) {
        const bool isRetouching = decal.overlay.isEmpty() && isPacific(board.choice.rules);
        const bool isExplained = decal.overlay.isEmpty() && board.tables->losRules.contains(decal.rule);
        DecalReader reader(ground, colours, decal, image.mirrored(decal.isTurned, decal.isTurned),
                           isRetouching ? Levels::Retouched : levels);
        reader.lay(isExplained);
        noteStrangeHexes(ground, board, decal, reader.strangeHexes(), diagnostics);
    }
}

void layDecals(BoardGround& ground, const VaslBoard& board, const QList<Decal>& decals, Levels levels,
               Diagnostics& diagnostics)
{
    if (decals.isEmpty())
        return;
    const ColourTable colours(board.tables->picture.colours, board.archive->rules.colours, *ground.table);
    for (const Decal& decal : decals) {
        const bool isWatched = !decal.rule.isEmpty() && !board.tables->losRules.contains(decal.rule);
        const PixelGrid before = isWatched ? ground.pixels : PixelGrid();
        layDecal(ground, board, decal, colours, levels, diagnostics);
        if (isWatched && ground.pixels != before)
            ground.rulesAtWork.insert(decal.rule);
    }
}

qsizetype firstOverlayOf(const VaslBoard& board)
{
    return std::ranges::find_if(board.decals, [](const Decal& decal) { return !decal.overlay.isEmpty(); })
           - board.decals.begin();
}

} // namespace

BoardGround withRuleImages(BoardGround ground, const VaslBoard& board, Diagnostics& diagnostics)
{
    layDecals(ground, board, board.decals.first(firstOverlayOf(board)), Levels::Replaced, diagnostics);
    return ground;
}

BoardGround withOverlays(BoardGround ground, const VaslBoard& board, bool keepsLevels,
                         Diagnostics& diagnostics)
{
    layDecals(ground, board, board.decals.sliced(firstOverlayOf(board)),
              keepsLevels ? Levels::Kept : Levels::Replaced, diagnostics);
    return ground;
}

} // namespace hexlens::los
