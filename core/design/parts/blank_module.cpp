#include "core/design/parts/blank_module.h"

#include "core/codec/metadata.h"
#include "core/design/parts/component_kinds.h"
#include "core/design/parts/trait_form.h"
#include "core/render/export.h"

#include <QFileInfo>
#include <QPainter>

namespace hexlens {
namespace {

constexpr auto blankImage = "counter.png"_L1;
constexpr auto blankPrototype = "Counter"_L1;

Result<QByteArray> blankCounterPicture()
{
    constexpr int side = 48;
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(QColor(70, 70, 70));
    QPainter(&image).fillRect(1, 1, side - 2, side - 2, QColor(225, 205, 150));
    return encodePng(image);
}

DefinedTrait startingTrait(const QString& prefix)
{
    const QList<DefinedTrait> all = newTraits();
    return *std::ranges::find(all, prefix, &DefinedTrait::prefix);
}

Component holding(Component parent, const Component& child)
{
    parent.children.append(child);
    return parent;
}

Component blankMap()
{
    Component map = newComponent(u"Map"_s, u"Main Map"_s);
    Component& board = map.children.first().children.first();
    board.set(u"width"_s, u"1100"_s);
    board.set(u"height"_s, u"800"_s);
    board.set(u"color"_s, u"235,232,215"_s);
    Component& grid = board.children.emplaceBack(newComponent(u"HexGrid"_s));
    grid.set(u"x0"_s, u"40"_s);
    grid.set(u"visible"_s, u"true"_s);
    grid.children.first().set(u"stagger"_s, u"false"_s);
    return map;
}

Component blankPalette()
{
    Definition counter = Definition::plain(u"Counter"_s, blankImage);
    counter.setGpid(u"1"_s);
    counter.traits.prepend({"prototype;"_L1 + blankPrototype});
    Component slot = newComponent(u"PieceSlot"_s, u"Counter"_s);
    slot.set(u"gpid"_s, u"1"_s);
    slot.own.text = counter.text();
    Component palette = newComponent(u"PieceWindow"_s, u"Pieces"_s);
    palette.children.first().children.append(holding(newComponent(u"ListWidget"_s, u"Counters"_s), slot));
    return palette;
}

} // namespace

Result<ModuleDraft> blankModule(const QString& path)
{
    const QString name = QFileInfo(path).completeBaseName();
    const Metadata metadata{name.isEmpty() || !checkFitsXml(name) ? u"New Module"_s : name, u"0.1"_s,
                            u"3.7.0"_s};

    Definition shared = Definition::plain();
    shared.traits = QList{startingTrait(u"delete"_s), startingTrait(u"clone"_s)} + shared.traits;
    Component prototype = newComponent(u"PrototypeDefinition"_s, blankPrototype);
    prototype.own.text = shared.text();
    Component die = newComponent(u"DiceButton"_s, u"1d6"_s);
    die.set(u"nDice"_s, u"1"_s);
    Component options = newComponent(u"GlobalOptions"_s);
    options.set(u"chatterHTMLSupport"_s, u"Always"_s);

    Result<BuildFile> build = BuildFile::parse(
        "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?>\n<VASSAL.build.GameModule/>\n");
    TRY(build);
    build->root.own.attributes = {{u"name"_s, metadata.name},
                                  {u"version"_s, metadata.version},
                                  {u"description"_s, {}},
                                  {u"VassalVersion"_s, metadata.vassalVersion},
                                  {u"nextPieceSlotId"_s, u"2"_s}};
    // VASSAL supplies what is missing only after the rest, which is too late for the encoder and the options.
    build->root.children = {{{u"VASSAL.build.module.BasicCommandEncoder"_s}},
                            newComponent(u"Documentation"_s),
                            {{u"VASSAL.build.module.Chatter"_s}},
                            newComponent(u"PlayerRoster"_s),
                            options,
                            newComponent(u"GlobalProperties"_s),
                            holding(newComponent(u"PrototypesContainer"_s), prototype),
                            blankMap(),
                            blankPalette(),
                            die};
    const Result<QByteArray> picture = blankCounterPicture();
    TRY(picture);
    const Result<QByteArray> bytes = packZip({{u"buildFile.xml"_s, build->toBytes()},
                                              {u"moduledata"_s, metadata.toXml()},
                                              {"images/"_L1 + blankImage, *picture}});
    TRY(bytes);
    return ModuleDraft::fromBytes(*bytes, path);
}

} // namespace hexlens
