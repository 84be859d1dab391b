#include "core/module/module.h"

#include "core/base/language.h"
#include "core/module/known_components.h"

#include <ranges>

namespace hexlens {
namespace {

void collectSetups(const Element& parent, const QStringList& menu, QList<PredefinedSetup>& found)
{
    for (const Element* setup : parent.members("PredefinedSetup")) {
        const QString name = setup->value("name");
        if (setup->flag("isMenu"))
            collectSetups(*setup, menu + QStringList{name}, found);
        else
            found.append({name, menu, setup->flag("useFile", true) ? setup->value("file") : QString()});
    }
}

ModuleOptions readOptions(const Element& root)
{
    const Element* stated = root.member("GlobalOptions");
    if (!stated)
        return {.reportsMoves = OpenOption::moveReports(root),
                .sendingMarksMoved = OpenOption::sendingMarks(root)};
    ModuleOptions options{.chatIsHtml = stated->value("chatterHTMLSupport") == "Always"_L1,
                          .reportsMoves = OpenOption::moveReports(root),
                          .sendingMarksMoved = OpenOption::sendingMarks(root),
                          .keepsLeadingZeros =
                              stated->value("storeLeadingZeroIntegersAsStrings") == "true"_L1,
                          .playerIdFormat = stated->value("playerIdFormat")};
    if (const QString rule = stated->value("nonOwnerUnmaskable"); rule == "Always"_L1)
        options.unmasking = ModuleOptions::Unmasking::Always;
    else if (rule.startsWith("Use"_L1)) // "Use Preferences Setting"
        options.unmasking = ModuleOptions::Unmasking::AsOwnerAllows;
    return options;
}

Element standInRoot(const QString& name, const QStringList& mapNames, Module::OpenMaps open)
{
    Element root{u"VASSAL.build.GameModule"_s, {{u"name"_s, name}}};
    for (const QString& mapName : mapNames) {
        const QString kind = root.children.empty() && open == Module::OpenMaps::First
                                 ? u"VASSAL.build.module.Map"_s
                                 : u"VASSAL.build.module.PrivateMap"_s;
        root.children.push_back({kind, {{u"mapName"_s, mapName}}});
    }
    return root;
}

} // namespace

Result<Module::Pointer> Module::load(const VassalFile& file, ImageSizer sizer, Diagnostics& diagnostics,
                                     const QString& boardsFolder, const QString& extensionsFolder,
                                     std::shared_ptr<const Spotter> spotter)
{
    Result<ModuleSource> source = readModuleSource(file, extensionsFolder, diagnostics);
    TRY(source);
    return fromSource(file.path, std::move(*source), std::move(sizer), diagnostics, boardsFolder,
                      std::move(spotter));
}

Module::Pointer Module::fromSource(const QString& path, ModuleSource source, ImageSizer sizer,
                                   Diagnostics& diagnostics, const QString& boardsFolder,
                                   std::shared_ptr<const Spotter> spotter)
{
    Translation translation = Translation::read(source, QLocale(), diagnostics);
    auto module = std::make_shared<Module>(path, std::move(source), std::move(sizer), boardsFolder,
                                           std::move(translation));
    module->m_spotter = std::move(spotter);
    return module;
}

Module::Pointer Module::standIn(const QString& name, const QStringList& mapNames, OpenMaps open)
{
    return std::make_shared<const Module>(QString(), ModuleSource{standInRoot(name, mapNames, open)},
                                          ImageSizer());
}

Module::Pointer Module::vaslStandIn(const QString& name, const QStringList& mapNames, ImageSizer sizer,
                                    const QString& boardsFolder)
{
    QStringList names = QStringList{u"Main Map"_s} + mapNames;
    names.removeDuplicates();
    Element root = standInRoot(name, names, OpenMaps::First);
    Element& map = root.children.front();
    map.attributes += {{u"edgeWidth"_s, u"400"_s}, {u"edgeHeight"_s, u"400"_s}};
    map.children = {{u"ASLBoardPicker"_s}, {u"VASLThread"_s}};
    return std::make_shared<const Module>(QString(), ModuleSource{std::move(root)}, std::move(sizer),
                                          boardsFolder);
}

Module::Module(QString path, ModuleSource source, ImageSizer sizer, const QString& boardsFolder,
               Translation translation)
    : m_path(std::move(path)),
      m_source(std::move(source)),
      m_translation(std::move(translation)),
      m_sizer(std::move(sizer)),
      m_shelf(boardsFolder, m_source.assets, m_sizer),
      m_prototypes(m_source.root),
      m_options(readOptions(m_source.root))
{
    for (const Element* element : root().descendants()) {
        if (isPieceSlot(*element)) {
            m_slots.insert(element->value("gpid"), element);
        } else if (MapDefinition::isMap(*element)) {
            m_maps.push_back(MapDefinition::read(*element, static_cast<MapIndex>(m_maps.size())));
        } else if (element->is("TurnTracker")) {
            m_turnTracks.append(TurnTrack::read(*element));
        } else if (element->is("PlayerRoster")) {
            for (const Element* side : element->members("entry"))
                m_sides.append(side->text);
        }
    }
    m_slots.remove(QString());
    // Of two maps with one name, the first counts.
    for (const MapDefinition& map : m_maps | std::views::reverse) {
        m_mapsByName.insert(map.name, map.index);
        // A stand-in's maps are not in the module's order, so a file's own "Map2" goes before its numbers.
        if (!isStandIn() || !m_mapsByName.contains(map.numberedName()))
            m_mapsByName.insert(map.numberedName(), map.index);
    }
    m_properties = GlobalProperties(root(), m_maps);
}

const Glossary& Module::glossary() const
{
    static const Glossary none;
    return Untranslated::isInForce() ? none : m_translation.glossary;
}

QString Module::propertyKey(PropertyIndex index) const
{
    const GlobalProperty& property = m_properties[index];
    if (!property.map)
        return property.name;
    return map(*property.map).name + u'/'
           + (property.zone.isEmpty() ? property.name : property.zone + u'/' + property.name);
}

std::optional<QString> Module::describingProperty(const QString& name) const
{
    constexpr std::array<std::pair<QLatin1StringView, const char*>, 6> ofRoot{
        {{"ModuleName"_L1, "name"},
         {"ModuleVersion"_L1, "version"},
         {"ModuleDescription"_L1, "description"},
         {"ModuleOther1"_L1, "ModuleOther1"},
         {"ModuleOther2"_L1, "ModuleOther2"},
         {"VassalVersionCreated"_L1, "VassalVersion"}}};
    for (const auto& [property, attribute] : ofRoot) {
        if (name == property)
            return root().value(attribute);
    }
    return std::nullopt;
}

const ModuleControls& Module::controls() const
{
    std::call_once(m_controlsAreRead, [this] { m_controls = ModuleControls::read(root(), m_maps); });
    return m_controls;
}

QStringList Module::customClasses() const
{
    return customClassesIn(root(), assets());
}

std::optional<PieceSlot> Module::pieceSlot(const QString& gpid) const
{
    const Element* slot = m_slots.value(gpid);
    return slot ? std::optional(PieceSlot::read(*slot)) : std::nullopt;
}

std::optional<PieceSlot> Module::pieceSlotAt(const QString& path) const
{
    const Element* slot = slotAt(root(), path);
    return slot ? std::optional(PieceSlot::read(*slot)) : std::nullopt;
}

QList<PieceSlot> Module::paletteSlots() const
{
    QList<PieceSlot> found;
    for (const Element* palette : root().descendants("PieceWindow"))
        found += PieceSlot::allBelow(*palette);
    return found;
}

QList<PredefinedSetup> Module::setups() const
{
    QList<PredefinedSetup> found;
    collectSetups(root(), {}, found);
    return found;
}

QString Module::titleOf(const PredefinedSetup& setup) const
{
    QStringList path = setup.menu + QStringList{setup.name};
    for (QString& name : path)
        name = glossary().component(name);
    return path.join(u" ▸ "_s);
}

const MapDefinition* Module::findMap(const QString& name) const
{
    const auto found = m_mapsByName.constFind(name);
    return found == m_mapsByName.cend() ? nullptr : &map(*found);
}

const MapDefinition* Module::mapWith(const char* kind, const QString& id) const
{
    int count = 0;
    for (const MapDefinition& map : m_maps) {
        for (const Element* component : map.element->members(kind)) {
            const QString numbered = QLatin1StringView(kind) + QString::number(count++);
            if (id == numbered || id == component->componentName())
                return &map;
        }
    }
    return nullptr;
}

const MapDefinition* Module::vaslMap() const
{
    const auto found = std::ranges::find_if(m_maps, &MapDefinition::hasVaslBoards);
    return found == m_maps.end() ? nullptr : &*found;
}

std::optional<QSize> Module::imageSize(const QString& image) const
{
    if (image.isEmpty() || !m_sizer)
        return std::nullopt;
    const std::scoped_lock lock(m_sizesMutex);
    const auto known = m_imageSizes.constFind(image);
    return known != m_imageSizes.cend() ? *known : *m_imageSizes.insert(image, m_sizer(assets(), image));
}

std::shared_ptr<const Board> Module::makeBoard(const Element& board) const
{
    const std::optional<QSize> measured = imageSize(board.value("image"));
    const QSize stated(board.number("width", 500), board.number("height", 500));
    return std::make_shared<const Board>(board, measured.value_or(stated).expandedTo({1, 1}));
}

std::shared_ptr<const Board> Module::makeBoard(const MapDefinition& map, const QString& board) const
{
    const QList<const Element*> boards = map.boards();
    const auto found = std::ranges::find(boards, board, &Element::componentName);
    return found == boards.end() ? nullptr : makeBoard(**found);
}

} // namespace hexlens
