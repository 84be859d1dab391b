#include "core/vasl/terrain/board_ground.h"

#include <QImage>

#include <map>

namespace hexlens::los {
namespace {

/// What a colour of VASL's art stands for.
struct Meaning {
    const Terrain* terrain = nullptr;
    std::optional<int> level{};
    bool isInk = false; ///< a hex line or a number, which says nothing about what is beside it
    bool marksHeight = false;
};

class ColourTable {
public:
    ColourTable(const VaslBoard& board, const TerrainTable& table)
    {
        for (const BoardColour& colour : board.tables->picture.colours) {
            if (!m_meanings.contains(colour.rgb))
                enter(colour, table);
        }
        for (const BoardColour& colour : board.archive->rules.colours)
            enter(colour, table);
        for (const Rgb ink : {0x000000U, 0xAFB8A0U, 0xFBFCFDU})
            m_meanings[ink].isInk = true;
    }

    Meaning operator[](QRgb colour) const { return m_meanings.value(colour & RGB_MASK); }

private:
    void enter(const BoardColour& colour, const TerrainTable& table)
    {
        static const QStringList inks{u"WhiteHexNumbers"_s, u"WinterBlackHexNumbers"_s,
                                      u"AD_WinterBlackHexNumbers"_s, u"MudBoardNum"_s, u"DTO_BoardNum"_s};
        static const QStringList heights{u"StoneBldg16"_s, u"StoneBldg17"_s, u"WoodBldg16"_s};
        const std::optional<TerrainCode> code = table.find(colour.terrain);
        m_meanings.insert(colour.rgb, {code ? &table[*code] : nullptr, colour.level,
                                       inks.contains(colour.name), heights.contains(colour.name)});
    }

    QHash<Rgb, Meaning> m_meanings;
};

/// Puts one image's terrain on a board. Overlays have no LOS data, so it is read from the colours.
class DecalReader {
public:
    DecalReader(BoardGround& ground, const ColourTable& colours, const Decal& decal, QImage image)
        : m_ground(&ground), m_colours(&colours), m_decal(&decal), m_image(std::move(image))
    {
    }

    /// With `isRetouching`, what a colour does not say is left as the board has it.
    void lay(bool isRetouching)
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
            cover(family, isRetouching);
    }

private:
    void cover(const QString& family, bool isRetouching)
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
            layByColour(isRetouching);
    }

    /// At a point of the board.
    std::optional<QRgb> colourAt(QPoint point) const
    {
        const QPoint inImage = point - m_decal->corner;
        if (!m_image.valid(inImage) || qAlpha(m_image.pixel(inImage)) == 0)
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
                if (const QRgb colour = row[x - m_decal->corner.x()]; qAlpha(colour) != 0)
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
        if (!terrain.is(Category::Depression))
            pixel.level = static_cast<std::int8_t>(level.value_or(pixel.level));
        else if (!m_ground->terrainOf(pixel).is(Category::Depression))
            --pixel.level;
        pixel.terrain = terrain.code;
    }

    void layByColour(bool isRetouching)
    {
        constexpr std::int64_t inherentRadius = 25;
        const Terrain& open = (*m_ground->table)[m_ground->table->stock().openGround];
        std::map<HexId, TerrainCode> fillings;
        forEachOpaque([&](QPoint point, Meaning meaning) {
            if (meaning.terrain == nullptr)
                meaning = substituteAt(point);
            else if (!meaning.level && !isRetouching)
                meaning.level = substituteAt(point).level;
            if (meaning.terrain == nullptr && isRetouching)
                return;
            const Terrain& terrain = meaning.terrain == nullptr ? open : *meaning.terrain;
            put(point, terrain, isRetouching ? meaning.level : meaning.level.value_or(0));

            const HexShape& hex = m_ground->lattice[m_ground->lattice.ownerOf(point)];
            if (meaning.marksHeight)
                m_ground->notes[hex.id].givenTerrain = terrain.code;
            if (terrain.isInherent && squaredDistance(point, hex.centre) < inherentRadius * inherentRadius)
                fillings[hex.id] = terrain.code;
        });
        for (const std::pair<const HexId, TerrainCode>& filling : fillings) {
            m_ground->changeWithin(m_ground->lattice[filling.first].border, [&](Pixel& pixel, QPoint) {
                if (!m_ground->terrainOf(pixel).isSideTerrain())
                    pixel.terrain = filling.second;
            });
        }
    }

    BoardGround* m_ground;
    const ColourTable* m_colours;
    const Decal* m_decal;
    QImage m_image;
};

/// Some images only touch up the picture. Those of the Pacific and bridge rules are painted in the colours of
/// the terrain that they replace, and would undo what the rules have done.
bool isForPictureOnly(const Decal& decal)
{
    if (isPacific({decal.rule}) || decal.rule == "NoBridge"_L1 || decal.rule == "BridgeToFord"_L1)
        return true;
    return decal.entry.contains("NoCliffs"_L1)
           || (decal.entry.contains("BSO"_L1) && !decal.entry.contains("BSO_LFT3"_L1));
}

void layDecals(BoardGround& ground, const VaslBoard& board, const QList<Decal>& decals,
               Diagnostics& diagnostics)
{
    if (decals.isEmpty())
        return;
    const ColourTable colours(board, *ground.table);
    for (const Decal& decal : decals) {
        if (isForPictureOnly(decal))
            continue;
        const Result<QByteArray> bytes = decal.zip->read(decal.entry);
        const QImage image =
            QImage::fromData(bytes.value_or(QByteArray())).convertToFormat(QImage::Format_ARGB32);
        if (image.isNull()) {
            diagnostics.warn(Problem::MissingImage,
                             Tr::tr("Board %1: line of sight leaves out the image %2, which cannot be read.")
                                 .arg(board.choice.name, decal.entry));
            continue;
        }
        DecalReader(ground, colours, decal, image.mirrored(decal.isTurned, decal.isTurned))
            .lay(decal.overlay.isEmpty() && isPacific(board.choice.rules));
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
    layDecals(ground, board, board.decals.first(firstOverlayOf(board)), diagnostics);
    return ground;
}

BoardGround withOverlays(BoardGround ground, const VaslBoard& board, Diagnostics& diagnostics)
{
    layDecals(ground, board, board.decals.sliced(firstOverlayOf(board)), diagnostics);
    return ground;
}

} // namespace hexlens::los
