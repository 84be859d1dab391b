#include "core/grid/region_grid.h"
#include "core/piece/traits/actions.h"
#include "core/piece/traits/restrictions.h"
#include "core/play/keys/trait_keys.h"

// Traits that shape the menu, keep keys from others, or change the selection.
namespace hexlens {
namespace {

bool restrictsKey(const Actor& self)
{
    return self.play.keysOf(self.play.entity(self.piece).piece.type->traits()[self.index])
               .watched.contains(self.key)
           && self.play.holds(self.asker(), self.type().text(field::restriction.when));
}

void restrictEntries(const Actor& self, QList<MenuCommand>& inner)
{
    const auto isRestricted = [&](const MenuCommand& command) {
        return !command.key.isNull()
               && restrictsKey({self.play, self.piece, self.index, self.trait, command.key});
    };
    if (self.type().text(field::restriction.action) != "Disable"_L1) {
        inner.removeIf(isRestricted);
        return;
    }
    for (MenuCommand& command : inner)
        command.isEnabled = command.isEnabled && !isRestricted(command);
}

void bindRestriction(const Fields& type, TraitKeys& keys)
{
    keys.watched = Key::parseList(type.text(field::restriction.keys));
    keys.stops = restrictsKey;
    keys.shapeMenu = restrictEntries;
}

bool deniesAccess(const Actor& self)
{
    const PieceInPlay piece = self.play.read(self.piece);
    return self.trait.behaviour().property(u"Restricted"_s, {piece, self.index}).value_or(std::nullopt)
           == "true"_L1;
}

void bindAccess(const Fields& /*type*/, TraitKeys& keys)
{
    keys.stops = deniesAccess;
    keys.shapeMenu = [](const Actor& self, QList<MenuCommand>& inner) {
        if (deniesAccess(self))
            inner.clear();
    };
}

void bindSubmenu(const Fields& /*type*/, TraitKeys& keys)
{
    keys.shapeMenu = [](const Actor& self, QList<MenuCommand>& inner) {
        inner.prepend({.text = self.type().text(field::submenu.menu),
                       .kind = MenuCommand::Kind::Submenu,
                       .entries = self.type().list(field::submenu.entries)});
    };
}

void bindSeparator(const Fields& /*type*/, TraitKeys& keys)
{
    keys.shapeMenu = [](const Actor& self, QList<MenuCommand>& inner) {
        inner.prepend(
            {{}, Key::parse(self.type().text(field::separator.key)), true, MenuCommand::Kind::Separator});
    };
}

void deselect(const Actor& self)
{
    Automation& play = self.play;
    const QString mode = self.type().text(field::deselect.mode);
    if (mode == "A"_L1 || mode == "S"_L1) {
        play.select(mode == "S"_L1 ? QList{self.piece} : QList<Handle>());
        return;
    }
    if (self.type().flag(field::deselect.leaveStack) && play.entity(self.piece).container)
        play.draft().add({.kind = Entity::Kind::Stack, .place = self.place(), .members = {self.piece}});
    QList<Handle> others = play.selection();
    others.removeAll(self.piece);
    play.select(others);
}

QList<Locals> placesOn(const MapDefinition& map, const Board& board, bool wantsZones)
{
    QList<Locals> places;
    const auto add = [&](const QString& name, const QString& zone, QPoint point) {
        places.append({{u"LocationOfCommand"_s, name},
                       {u"XOfCommand"_s, QString::number(point.x())},
                       {u"YOfCommand"_s, QString::number(point.y())},
                       {u"ZoneOfCommand"_s, zone},
                       {u"BoardOfCommand"_s, board.name()},
                       {u"MapOfCommand"_s, map.name}});
    };
    const auto addRegions = [&](const Grid* grid, const QString& zone) {
        const auto* regions = wantsZones ? nullptr : dynamic_cast<const RegionGrid*>(grid);
        for (const Region& region : regions ? regions->regions() : QList<Region>())
            add(region.name, zone, region.position);
    };
    if (board.grid().zones().isEmpty())
        addRegions(board.grid().background(), {});
    for (const Zone& zone : board.grid().zones()) {
        if (wantsZones)
            add(zone.name, zone.name,
                zone.bounds().topLeft() + QPoint(zone.bounds().width() / 2, zone.bounds().height() / 2));
        addRegions(zone.grid.get(), zone.name);
    }
    return places;
}

void sortPlaces(const Actor& self, QList<Locals>& places)
{
    const QString format = self.type().text(field::locationCommand.sortBy);
    const auto rank = [&](const Locals& place) {
        const QString text = self.play.text(self.asker(), format, place);
        return self.type().flag(field::locationCommand.numeric) ? std::pair(text.toDouble(), QString())
                                                                : std::pair(0.0, text);
    };
    if (format.isEmpty())
        return;
    if (self.type().flag(field::locationCommand.ascending))
        std::ranges::stable_sort(places, std::less(), rank);
    else
        std::ranges::stable_sort(places, std::greater(), rank);
}

QList<MenuCommand> locationCommands(const Actor& self)
{
    Automation& play = self.play;
    const Fields& type = self.type();
    QList<Locals> places;
    for (const MapDefinition& map : play.module().maps()) {
        if (type.flag(field::locationCommand.thisMapOnly) && map.index != self.place().map)
            continue;
        for (const PlacedBoard& placed : play.state().layout(map.index).boards())
            places += placesOn(map, *placed.board, type.text(field::locationCommand.kind) == "locZones"_L1);
    }
    sortPlaces(self, places);
    QList<MenuCommand> commands;
    for (const Locals& place : std::as_const(places)) {
        if (play.holds(self.asker(), type.text(field::locationCommand.filter), place))
            commands.append(
                {.text = play.wording(self.asker(), type.text(field::locationCommand.menu), place),
                 .key = Key::parse(type.text(field::locationCommand.key)),
                 .place = place});
    }
    return commands;
}

void takeChosenPlace(const Actor& self)
{
    const Locals place =
        self.play.chosenPlace.isEmpty() ? locationCommands(self).value(0).place : self.play.chosenPlace;
    for (const auto& [name, value] : place.asKeyValueRange())
        self.play.setPassing(self.piece, name, value);
}

void bindLocations(const Fields& type, TraitKeys& keys)
{
    if (!keys.bind(type, field::locationCommand.key, takeChosenPlace).key.isNull())
        keys.shapeMenu = [](const Actor& self, QList<MenuCommand>& inner) {
            inner = locationCommands(self) + inner;
        };
}

} // namespace

QList<KeyRow> menuKeys()
{
    return {
        {"hideCmd"_L1, bindRestriction},
        {"restrict"_L1, bindAccess},
        {"submenu"_L1, bindSubmenu},
        {"menuSeparator"_L1, bindSeparator},
        {"locCommand"_L1, bindLocations},
        {"deselect"_L1,
         [](const Fields& type, TraitKeys& keys) {
             keys.bind(type, field::deselect.menu, field::deselect.key, deselect).needsMap = true;
         }},
    };
}

} // namespace hexlens
