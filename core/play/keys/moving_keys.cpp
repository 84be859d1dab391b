#include "core/codec/sequence.h"
#include "core/game/piece_groups.h"
#include "core/grid/region_grid.h"
#include "core/module/board_places.h"
#include "core/piece/traits/actions.h"
#include "core/play/automation/decks.h"
#include "core/play/automation/geometry.h"
#include "core/play/automation/movement.h"
#include "core/play/keys/trait_keys.h"
#include "core/play/linking.h"

// Send to location, return to deck, and move fixed distance.
namespace hexlens {
namespace {

/// Each coordinate is an index times a step.
template <typename MovingFields>
QPointF indexedOffset(const Actor& self, const MovingFields& layout)
{
    return {1.0 * self.number(layout.xIndex) * self.number(layout.xStep),
            1.0 * self.number(layout.yIndex) * self.number(layout.yStep)};
}

std::optional<Place> placeOfTarget(const Actor& self, QChar mode)
{
    Automation& play = self.play;
    const Filter filter = play.filterOf(self.asker(), self.type().text(field::sendTo.target));
    QList<Place> places;
    for (const Entity* other : groups::placedWhere(play.asSeen(), [](const Place&) { return true; })) {
        if (play.accepts(filter, {other->handle}))
            places.append(play.placeOf(other->handle));
    }
    if (places.isEmpty() || mode == u'A')
        return places.isEmpty() ? std::nullopt : std::optional(places.first());
    const Place here = self.place();
    const auto distance = [&](const Place& place) {
        return place.map == here.map ? QLineF(place.position, here.position).length() : HUGE_VAL;
    };
    const auto nearest = std::ranges::min_element(places, {}, distance);
    if (mode == u'N')
        return *nearest;
    std::ranges::rotate(places, nearest + 1);
    places.removeAll(here);
    return places.isEmpty() ? std::nullopt : std::optional(places.first());
}

std::optional<QPoint> regionOn(const Grid* grid, const QString& name)
{
    const auto* regions = dynamic_cast<const RegionGrid*>(grid);
    for (const Region& region : regions ? regions->regions() : QList<Region>()) {
        if (region.name == name)
            return region.position;
    }
    return std::nullopt;
}

/// On the board. VASSAL takes no notice of whether that is reversed.
std::optional<QPoint> zoneOrRegionOn(const Board& board, const QString& name, bool isZone)
{
    for (const Zone& zone : board.grid().zones()) {
        const QRect bounds = zone.bounds();
        if (isZone && zone.name == name)
            return bounds.topLeft() + QPoint(bounds.width() / 2, bounds.height() / 2);
        if (const std::optional<QPoint> region = isZone ? std::nullopt : regionOn(zone.grid.get(), name))
            return region;
    }
    return isZone ? std::nullopt : regionOn(board.grid().background(), name);
}

std::optional<QPoint> pointOnMap(const Actor& self, const BoardLayout& layout, QChar mode)
{
    if (mode == u'Z' || mode == u'R') {
        const QString name = self.text(mode == u'Z' ? field::sendTo.zone : field::sendTo.region);
        for (const PlacedBoard& placed : layout.boards()) {
            if (const std::optional<QPoint> point = zoneOrRegionOn(*placed.board, name, mode == u'Z'))
                return *point + placed.bounds.topLeft();
        }
        return std::nullopt;
    }
    const QString name = self.text(field::sendTo.board);
    const auto board = std::ranges::find_if(
        layout.boards(), [&](const PlacedBoard& placed) { return placed.board->name() == name; });
    const bool hasBoard = board != layout.boards().end();
    std::optional<QPoint> point;
    if (mode != u'G')
        point = nearestPoint(QPoint(self.number(field::sendTo.x), self.number(field::sendTo.y)));
    else if (hasBoard)
        point = BoardPlaces(*board->board).reportedAs(self.text(field::sendTo.gridLocation));
    return point && hasBoard ? *point + board->bounds.topLeft() : point;
}

std::optional<Place> destinationOf(const Actor& self)
{
    const QChar mode = (self.type().text(field::sendTo.mode) + u'L').front();
    std::optional<Place> place;
    if (QStringView(u"ANC").contains(mode)) {
        place = placeOfTarget(self, mode);
    } else {
        const MapDefinition* named = self.play.module().findMap(self.text(field::sendTo.map));
        const std::optional<MapIndex> map = named ? named->index : self.place().map;
        if (const std::optional<QPoint> point =
                map ? pointOnMap(self, self.play.state().layout(*map), mode) : std::nullopt)
            place = {map, *point};
    }
    if (place)
        place->position = nearestPoint(place->position + indexedOffset(self, field::sendTo));
    return place;
}

void sendRemembering(const Actor& self, const Place& to, const QStringList& wayBack)
{
    // VASSAL keeps one way back for the whole piece, and each of these traits writes it.
    const std::shared_ptr<const PieceType> type = self.play.entity(self.piece).piece.type;
    QMap<qsizetype, QByteArray> states;
    for (qsizetype i = 0; i < std::ssize(type->traits()); ++i) {
        if (type->traits()[i]->is(field::sendTo))
            states.insert(i, joinSequence(wayBack, ';').toUtf8());
    }
    self.play.draft().change(self.piece, states);
    moveWithLoad(self.play, self.piece, to,
                 {.marksMoved = self.play.module().options().sendingMarksMoved.isOnFor(self.play.player())});
}

void sendAway(const Actor& self)
{
    const Place from = self.place();
    const std::optional<Place> to = destinationOf(self);
    if (!to)
        self.play.complain(Tr::tr("%1 finds no place to send the piece to.").arg(self.title()));
    else if (from.map && *to != from)
        sendRemembering(self, snapped(self.play, self.piece, *to),
                        {self.play.module().map(*from.map).name, QString::number(from.position.x()),
                         QString::number(from.position.y())});
}

std::optional<Place> wayBackOf(const Actor& self)
{
    const QStringList fields = splitSequence(self.state(), ';');
    const MapDefinition* map = self.play.module().findMap(fields[0]);
    if (map == nullptr || fields.value(2).isEmpty())
        return std::nullopt;
    return Place{map->index, command::pointOf(fields[1], fields[2])};
}

void sendBack(const Actor& self)
{
    if (const std::optional<Place> to = wayBackOf(self))
        sendRemembering(self, *to, QStringList(3));
}

void bindSending(const Fields& type, TraitKeys& keys)
{
    keys.bind(type, field::sendTo.menu, field::sendTo.key, sendAway).isEnabled = [](const Actor& self) {
        return destinationOf(self).value_or(self.place()) != self.place();
    };
    keys.bind(type, field::sendTo.backMenu, field::sendTo.backKey, sendBack).isEnabled =
        [](const Actor& self) { return wayBackOf(self).has_value(); };
    for (Binding& binding : keys.bindings)
        binding.needsMap = true;
}

bool carriesNothing(const Actor& self)
{
    return cargoOf(self.play.draft(), self.piece).isEmpty();
}

std::optional<QString> deckToReturnTo(const Actor& self)
{
    const Fields& type = self.type();
    const bool isOld = type.number(field::returnToDeck.version) < 2;
    if (isOld ? !type.text(field::returnToDeck.deck).isEmpty() : !type.flag(field::returnToDeck.ask))
        return self.play.text(self.asker(), isOld ? type.text(field::returnToDeck.deck)
                                                  : type.text(field::returnToDeck.deckName));
    Prompt question{type.text(field::returnToDeck.prompt).isEmpty() ? Tr::tr("Deck")
                                                                    : type.text(field::returnToDeck.prompt)};
    for (const Entity* entity : self.play.state().entities.decks()) {
        if (entity->liesOnMap())
            question.rule.choices.append({deckName(*entity), deckName(*entity)});
    }
    const std::optional<QStringList> answer = self.play.ask({question});
    return answer ? std::optional(answer->first()) : std::nullopt;
}

void returnToDeck(const Actor& self)
{
    const std::optional<QString> name = carriesNothing(self) ? deckToReturnTo(self) : std::nullopt;
    const std::optional<Handle> deck = name ? deckNamed(self.play.state(), *name) : std::nullopt;
    if (deck)
        putOnDeck(self.play, self.piece, *deck, self.play.placeOf(*deck) != self.place());
    else if (name)
        self.play.complain(Tr::tr("%1 names a deck that is not in the game.").arg(self.title()));
}

void moveFixedDistance(const Actor& self)
{
    Automation& play = self.play;
    const Place from = self.place();
    QList<Handle> moving{self.piece};
    if (const Entity* stack = play.state().entities.containerOf(play.entity(self.piece));
        stack != nullptr && self.type().flag(field::fixedMove.wholeStack) && !play.isStackExpanded) {
        // All of a closed stack are selected and get the key. The top one moves them.
        moving = stack->members;
        QList<Handle> shown = moving;
        shown.removeIf([&](Handle member) { return play.isTrue(member, u"Invisible"_s); });
        if (shown.isEmpty() || shown.last() != self.piece)
            return;
    }
    const QPointF way = QPointF(self.number(field::fixedMove.x), self.number(field::fixedMove.y))
                        + indexedOffset(self, field::fixedMove);
    const QPointF aim = turned(from.position + QPointF(way.x(), -way.y()), from.position,
                               angleInside(play, self.piece, self.index));
    const Place to = snapped(play, self.piece, {from.map, nearestPoint(aim)});
    for (const Handle piece : std::as_const(moving))
        moveWithLoad(play, piece, to);
}

} // namespace

QList<KeyRow> movingKeys()
{
    return {
        {"sendto"_L1, bindSending},
        {"return"_L1,
         [](const Fields& type, TraitKeys& keys) {
             keys.bind(type, field::returnToDeck.menu, field::returnToDeck.key, returnToDeck).isEnabled =
                 carriesNothing;
         }},
        {"translate"_L1,
         [](const Fields& type, TraitKeys& keys) {
             keys.bind(type, field::fixedMove.menu, field::fixedMove.key, moveFixedDistance).needsMap = true;
         }},
    };
}

} // namespace hexlens
