#include "ui/vasl/vasl_tools.h"

#include "core/module/vasl_tools.h"
#include "ui/table/table_windows.h"
#include "ui/vasl/artillery_panel.h"
#include "ui/vasl/scenario_dialog.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace hexlens {
namespace {

QMenu* addToolMenu(TableWindows& windows, const WindowButton& button, const char* icon)
{
    QAction* opener = windows.addOpener(button, icon, [] {});
    auto* menu = new QMenu;
    QObject::connect(opener, &QObject::destroyed, menu, &QObject::deleteLater);
    opener->setMenu(menu);
    return menu;
}

void addMarkerRemover(const Desk& desk, TableWindows& windows, const QList<MarkerGroup>& groups)
{
    if (groups.isEmpty())
        return;
    QMenu* menu = addToolMenu(windows,
                              {Tr::tr("Remove All Markers"),
                               Tr::tr("Remove"),
                               Tr::tr("Take all markers of one kind off the boards"),
                               {},
                               {}},
                              "eraser");
    for (const MarkerGroup& group : groups)
        menu->addAction(withoutMnemonics(group.name), menu, [editor = desk.editor, name = group.name] {
            editor->edit({order::RemoveMarkers{name}});
        });
}

void fillShadeMenu(const Desk& desk, QMenu& menu, const VaslShade& shade)
{
    const GameState& state = desk.document->view()->state();
    const bool isOn = state.moduleProperty(shade.switchProperty) == "true"_L1;
    const auto add = [&](QMenu& within, const QString& title, const QString& level, bool isChecked) {
        QAction* action = within.addAction(title, &within, [editor = desk.editor, word = shade.word, level] {
            editor->edit({order::SetShade{word, level}});
        });
        action->setCheckable(true);
        action->setChecked(isChecked);
    };
    if (shade.levels.isEmpty()) {
        add(menu, shade.title + u'\t' + Key::parse(shade.hotkey).text(), isOn ? u"off"_s : u"on"_s, isOn);
        return;
    }
    QMenu* levels = menu.addMenu(shade.title);
    add(*levels, Tr::tr("None", "shade"), u"off"_s, !isOn);
    for (const VaslShade::Level& level : shade.levels)
        add(*levels, level.title, level.value,
            isOn && state.moduleProperty(shade.levelProperty) == level.value);
}

void addShades(const Desk& desk, TableWindows& windows, const QList<VaslShade>& shades)
{
    if (shades.isEmpty())
        return;
    QMenu* menu = addToolMenu(
        windows,
        {Tr::tr("Shades"), Tr::tr("Shades"), Tr::tr("Tint the boards for night or for weather"), {}, {}},
        "moon");
    const auto fill = [desk, menu, shades] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        for (const VaslShade& shade : shades)
            fillShadeMenu(desk, *menu, shade);
    };
    QObject::connect(menu, &QMenu::aboutToShow, menu, fill);
    for (const VaslShade& shade : shades) {
        if (!shade.levels.isEmpty() || Key::parse(shade.hotkey).isNull())
            continue;
        windows.addOpener({Tr::tr("Switch the Shade for %1").arg(shade.title), {}, {}, {}, shade.hotkey},
                          nullptr, [desk, shade] {
                              const bool isOn =
                                  desk.document->view()->state().moduleProperty(shade.switchProperty)
                                  == "true"_L1;
                              desk.editor->edit({order::SetShade{shade.word, isOn ? u"off"_s : u"on"_s}});
                          });
    }
}

/// A click selects a whole stack, so of each stack its top piece is meant.
QList<PieceId> endsOfLink(const Document& document, bool isMade)
{
    const QList<PieceId> selection = document.selection();
    for (const PieceLink& link : isMade ? QList<PieceLink>() : document.view()->state().vasl.links) {
        if (selection.contains(link.from) && selection.contains(link.to))
            return {link.from, link.to};
    }
    const Entities& entities = document.view()->entities();
    QList<PieceId> tops = selection;
    tops.removeIf([&](const PieceId& id) {
        const Entity* piece = entities.find(id);
        const Entity* stack = entities.containerOf(*piece);
        return stack != nullptr
               && std::ranges::any_of(stack->members.sliced(stack->members.indexOf(piece->handle) + 1),
                                      [&](Handle above) { return selection.contains(entities[above].id); });
    });
    return selection.size() == 2 ? selection : tops;
}

void addLinker(const Desk& desk, TableWindows& windows, const Element& linker)
{
    for (const bool isMade : {true, false})
        windows.addOpener(
            {isMade ? Tr::tr("Link the Two Selected Pieces") : Tr::tr("Unlink the Two Selected Pieces"),
             {},
             {},
             {},
             linker.value(isMade ? "LinkKey" : "UnlinkKey")},
            nullptr,
            [desk, isMade] { desk.editor->edit({order::Link{endsOfLink(*desk.document, isMade), isMade}}); });
}

} // namespace

void addVaslTools(const Desk& desk, TableWindows& windows)
{
    const Module& module = *desk.document->game()->module;
    const MapDefinition* map = module.vaslMap();
    if (map == nullptr)
        return;
    if (module.root().member("ScenInfo") != nullptr) {
        const QString f7 = u"118,0"_s;
        windows
            .addOpener({Tr::tr("Scenario Information…"), Tr::tr("Info"), {}, {}, f7}, "options",
                       [desk] { askForScenarioInfo(desk); })
            ->setObjectName("scenarioInfo"_L1);
    }
    if (const Element* piles = module.root().member("OBA"))
        windows.addDock({Tr::tr("Artillery"),
                         Tr::tr("OBA"),
                         Tr::tr("The draw piles of off-board artillery"),
                         {},
                         piles->value("hotkey")},
                        "target", false, [desk] { return new ArtilleryPanel(desk); });
    addMarkerRemover(desk, windows, MarkerGroup::allOf(*map));
    if (map->element->member("ASLSniperFinder") != nullptr
        || map->element->member("ASLBrokenFinder") != nullptr)
        addToolMenu(windows,
                    {Tr::tr("Find"), Tr::tr("Find"), Tr::tr("Ring the snipers or the broken units"), {}, {}},
                    "search")
            ->addActions(desk.actions->find({"ringBroken", "ringSnipers"}));
    addShades(desk, windows, VaslShade::allOf(*map));
    if (const Element* linker = map->element->member("PieceLinker"))
        addLinker(desk, windows, *linker);
    if (module.root().member("ASLDiceBot") != nullptr) {
        const QString controlF3 = u"114,130"_s;
        windows.addOpener({Tr::tr("Dice Statistics"), {}, {}, {}, controlF3}, nullptr,
                          [dice = desk.actions->find("dice")] { dice->trigger(); });
    }
}

} // namespace hexlens
