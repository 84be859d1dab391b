#include "core/play/automation/movement.h"

#include "core/piece/traits/decorations.h"
#include "core/piece/traits/links.h"
#include "core/piece/traits/secrets.h"
#include "core/play/automation/decks.h"
#include "core/play/automation/geometry.h"
#include "core/play/automation/trail.h"
#include "core/play/keys/trait_keys.h"
#include "core/play/linking.h"
#include "core/play/piece_states.h"
#include "core/play/placing.h"

namespace hexlens {
namespace {

bool ignoresSameLocation(const TraitType::Pointer& trait)
{
    return trait->is(field::movedMark) && trait->fields().flag(field::movedMark.ignoreSameLocation);
}

bool keepsOnePointForEachLocation(const TraitType::Pointer& trait)
{
    return trait->is(field::trail) && trait->fields().flag(field::trail.lastPerLocation);
}

/// Such a trail gets the point from which the piece has left its old location.
void extendTrailsByLocation(Automation& play, Handle piece)
{
    const Piece own = play.entity(piece).piece;
    const MapDefinition* map = play.module().findMap(play.property(piece, u"OldMap"_s));
    for (qsizetype i = 0; map != nullptr && i < own.traitCount(); ++i) {
        if (!keepsOnePointForEachLocation(own.type->traits()[i]))
            continue;
        Trail trail(own.trait(i).fields(), QString::fromUtf8(own.states[i]));
        trail.leave(map->numberedName(),
                    command::pointOf(play.property(piece, u"OldX"_s), play.property(piece, u"OldY"_s)));
        play.setState(piece, i, trail.state());
    }
}

/// Pieces that go the same way share a line.
struct Party {
    Place from;
    Place to;
    bool isHidden;
    QStringList names{};
};

void reportParty(Automation& play, const Party& party, const MapDefinition& map)
{
    const auto location = [&](const Place& place) {
        return party.isHidden ? u"?"_s : locationName(play.asSeen(), place);
    };
    Locals names{{u"pieceName"_s, party.names.join(", "_L1)},
                 {u"pieceCount"_s, QString::number(party.names.size())},
                 {u"location"_s, location(party.to)},
                 {u"mapName"_s, map.statedName}};
    QString format = map.reports.create;
    if (party.from.map) {
        const bool staysOnMap = party.from.map == party.to.map;
        format = staysOnMap ? map.reports.moveWithin : map.reports.moveTo;
        names.insert(u"previousMap"_s, play.module().map(*party.from.map).statedName);
        names.insert(u"previousLocation"_s, location(party.from));
        if (staysOnMap && map.reports.onlyIfLocationChanges && location(party.from) == location(party.to))
            return;
    }
    play.report(play.wording({.map = map.index}, format, names));
}

bool movesUnreported(const Piece& piece)
{
    return std::ranges::any_of(piece.type->traits(), [](const TraitType::Pointer& trait) {
        return trait->is(field::invisibility) && trait->fields().flag(field::invisibility.noMoveReport);
    });
}

} // namespace

void setMoved(Automation& play, Handle piece, Moved moved)
{
    const Piece before = play.entity(piece).piece;
    const Place place = play.placeOf(piece);
    for (qsizetype i = 0; i < before.traitCount(); ++i) {
        const TraitKind::OnMove onMove = before.trait(i).kind().onMove;
        if (onMove == TraitKind::OnMove::LeavesTrail) {
            Trail trail(before.trait(i).fields(), QString::fromUtf8(before.states[i]));
            if (moved == Moved::No)
                trail.restartAt(place.position);
            else if (!keepsOnePointForEachLocation(before.type->traits()[i]))
                trail.leave(place.map ? play.module().map(*place.map).numberedName() : QString(),
                            place.position);
            play.setState(piece, i, trail.state());
            play.setPassing(piece, u"Moved"_s, flagText(moved != Moved::No));
        } else if (onMove == TraitKind::OnMove::IsMarked) {
            if (moved != Moved::Perhaps || !ignoresSameLocation(before.type->traits()[i]))
                play.setState(piece, i, flagText(moved != Moved::No));
        }
    }
}

void confirmMoved(Automation& play, Handle piece)
{
    const std::optional<MapIndex> map = play.placeOf(piece).map;
    const std::shared_ptr<const PieceType> type = play.entity(piece).piece.type;
    const bool hasMark = std::ranges::any_of(type->traits(), ignoresSameLocation);
    if (!map || !play.module().map(*map).marksMoved
        || (!hasMark && std::ranges::none_of(type->traits(), keepsOnePointForEachLocation)))
        return;
    const QString mat = play.property(piece, u"CurrentMatID"_s);
    const QString location = play.property(piece, u"LocationName"_s);
    const bool hasLeft = location != play.property(piece, u"OldLocationName"_s)
                         || (!mat.isEmpty() && mat != play.property(piece, u"OldMatID"_s));
    if (hasLeft || location == "offboard"_L1)
        extendTrailsByLocation(play, piece);
    if (hasLeft && hasMark)
        setMoved(play, piece, Moved::Yes);
}

void storeOldPlace(Automation& play, Handle piece)
{
    QList<std::pair<QString, QString>> values;
    const PieceInPlay present = play.read(piece);
    for (const QString& name : {u"X"_s, u"Y"_s, u"Map"_s, u"Board"_s, u"Zone"_s})
        values.append({"Old"_L1 + name, present.placeProperty("Current"_L1 + name).value_or(QString())});
    for (const QString& name : {u"LocationName"_s, u"DeckName"_s})
        values.append({"Old"_L1 + name, present.placeProperty(name).value_or(QString())});
    if (traitOf<Cargo>(present.piece())) {
        for (const QString& name :
             {u"Mat"_s, u"MatID"_s, u"MatPieceName"_s, u"MatBasicName"_s, u"MatOffsetX"_s, u"MatOffsetY"_s})
            values.append({"Old"_L1 + name, present.text("Current"_L1 + name)});
    }
    play.store(piece, values);
}

void leaveDeck(Automation& play, Handle piece)
{
    const Entity* container = play.state().entities.containerOf(play.entity(piece));
    if (container == nullptr || !container->isDeck())
        return;
    const Entity deck = *container;
    turnDrawnCard(play.draft(), piece, deck);
    if (deck.members.size() == 1)
        play.emptiedDecks.append(deck.handle);
}

Place snapped(Automation& play, Handle piece, const Place& place)
{
    if (!place.map || play.isTrue(piece, u"IgnoreGrid"_s))
        return place;
    return {place.map, play.state().layout(*place.map).snap(place.position)};
}

void sendMoveKey(Automation& play, Handle piece)
{
    if (const std::optional<MapIndex> map = play.placeOf(piece).map)
        sendKey(play, piece, Key::parse(play.module().map(*map).moveKey));
}

void sendNestedMoveKey(Automation& play, Handle piece)
{
    play.nested([] { return Tr::tr("The key that the map sends after a move"); },
                [&] { sendMoveKey(play, piece); });
}

void moveByTrait(Automation& play, Handle piece, const Place& to, const MoveStyle& style)
{
    if (!play.entity(piece).isRegistered || !play.mayGoOn())
        return;
    if (const std::optional<MapIndex> map = play.placeOf(piece).map;
        style.marksMoved && map && play.module().map(*map).marksMoved)
        setMoved(play, piece, Moved::Perhaps);
    storeOldPlace(play, piece);
    leaveDeck(play, piece);
    putDown(play.draft(), piece, to);
    if (style.findsMat)
        findMat(play, piece);
    if (style.marksMoved)
        confirmMoved(play, piece);
    if (style.sendsKey)
        sendNestedMoveKey(play, piece);
    announceEmptyDecks(play);
}

void moveWithLoad(Automation& play, Handle piece, const Place& to, const MoveStyle& style)
{
    const QPoint shift = to.position - play.placeOf(piece).position;
    QList<std::pair<Handle, Place>> load;
    for (const Handle cargo : cargoOf(play.draft(), piece))
        load.append({cargo, {to.map, play.placeOf(cargo).position + shift}});
    moveByTrait(play, piece, to, style);
    for (const auto& [cargo, place] : std::as_const(load))
        moveByTrait(play, cargo, place, {.marksMoved = style.marksMoved, .findsMat = false});
}

void reportJourneys(Automation& play, const QList<Journey>& journeys)
{
    if (!play.module().options().reportsMoves.isOnFor(play.player()))
        return;
    QList<Party> parties;
    for (const auto& [piece, from] : journeys) {
        const Party own{from, play.placeOf(piece), play.isTrue(piece, u"InvisibleToOthers"_s)};
        if (own.isHidden && movesUnreported(play.entity(piece).piece))
            continue;
        const auto found = std::ranges::find_if(parties, [&](const Party& party) {
            return party.from == own.from && party.to == own.to && party.isHidden == own.isHidden;
        });
        Party& party = found == parties.end() ? parties.emplaceBack(own) : *found;
        party.names.append(own.isHidden ? u"?"_s : play.publicName(play.state(), piece));
    }
    for (const Party& party : std::as_const(parties)) {
        if (party.to.map)
            reportParty(play, party, play.module().map(*party.to.map));
    }
}

} // namespace hexlens
