#include "core/play/automation/broadcast.h"

#include "core/base/java.h"
#include "core/codec/sequence.h"
#include "core/game/piece_groups.h"
#include "core/piece/traits/links.h"
#include "core/play/automation/decks.h"
#include "core/play/automation/making.h"
#include "core/play/placing.h"

#include <QRegularExpression>

namespace hexlens {
namespace {

/// A target's fields, in their order.
enum class Part : std::uint8_t {
    Source,
    ByLocation,
    Kind,
    Map,
    Board,
    Zone,
    Location,
    X,
    Y,
    Deck,
    ByProperty,
    Property,
    Value,
    Comparison,
    Attachment,
    AttachmentId,
};

/// A deck, a stack or a bare piece, with those of its pieces that are meant.
struct Pile {
    std::optional<Handle> deck;
    QList<Handle> pieces;
};

class Target {
public:
    Target(Automation& play, const Recipients& recipients)
        : m_play(&play),
          m_recipients(&recipients),
          m_parts(splitSequence(recipients.target, '|')),
          m_kind(raw(Part::ByLocation) == "true"_L1 ? raw(Part::Kind) : QString())
    {
        if (raw(Part::ByProperty) == "true"_L1) {
            m_property = text(Part::Property);
            m_value = text(Part::Value);
        }
    }

    QList<Pile> piles() const
    {
        const std::optional<Handle> sender = m_recipients->sender.piece;
        if (m_recipients->onlyDeck || m_kind == "DECK"_L1) {
            const std::optional<Handle> deck = m_recipients->onlyDeck
                                                   ? m_recipients->onlyDeck
                                                   : deckNamed(m_play->state(), text(Part::Deck));
            return deck ? QList{pileIn(m_play->entity(*deck))} : QList<Pile>();
        }
        if (sender && m_kind == "CURSTACK"_L1)
            return {pileIn(m_play->entity(m_play->entity(*sender).container.value_or(*sender)))};
        if (sender && m_kind == "CURMAT"_L1)
            return {matPile(*sender)};
        if (sender && m_kind == "CURATTACH"_L1)
            return attachedPiles(*sender);
        return pilesOnMaps();
    }

    bool hasProperty(Handle piece) const
    {
        if (m_property.isEmpty())
            return true;
        const std::optional<QString> value = m_play->read(piece).property(m_property).value_or(std::nullopt);
        const QString comparison = raw(Part::Comparison);
        if (comparison.isEmpty() || comparison == "EQUALS"_L1 || comparison == "NOT_EQUALS"_L1)
            return (value == m_value) != comparison.startsWith("NOT"_L1);
        if (!value)
            return false;
        if (comparison.endsWith("MATCH"_L1))
            return QRegularExpression(QRegularExpression::anchoredPattern(m_value)).match(*value).hasMatch()
                   != comparison.startsWith("NOT"_L1);
        const std::optional<double> own = java::parseDouble(*value);
        const std::optional<double> wanted = java::parseDouble(m_value);
        const double difference = own && wanted ? *own - *wanted : value->compare(m_value);
        if (difference == 0)
            return comparison.endsWith("EQUALS"_L1);
        return (difference > 0) == comparison.startsWith("GREATER"_L1);
    }

private:
    QString raw(Part part) const { return m_parts.value(qToUnderlying(part)); }
    QString text(Part part) const { return m_play->textTwice(m_recipients->sender, raw(part)); }

    static Pile pileIn(const Entity& entity)
    {
        return {entity.isDeck() ? std::optional(entity.handle) : std::nullopt,
                entity.isPiece() ? QList{entity.handle} : entity.members};
    }

    Pile matPile(Handle sender) const
    {
        Pile pile;
        const groups::Pieces group = groups::matOf(m_play->read(sender));
        if (!m_play->property(group.back()->handle, u"MatID"_s).isEmpty()) {
            for (const Entity* entity : group)
                pile.pieces.insert(entity == group.back() ? 0 : pile.pieces.size(), entity->handle);
        }
        return pile;
    }

    QList<Pile> attachedPiles(Handle sender) const
    {
        const QString name = text(Part::Attachment);
        const QString which = text(Part::AttachmentId);
        QList<Pile> piles;
        for (const TraitType::Pointer& trait : m_play->entity(sender).piece.type->traits()) {
            const auto* attachment = trait->as<Attachment>();
            if (attachment == nullptr || (!name.isEmpty() && attachment->name != name))
                continue;
            int number = 0;
            for (const Entity* other : groups::attachedTo(m_play->read(sender), attachment->name)) {
                const bool isMeant = QString::number(++number) == which || which.isEmpty()
                                     || m_play->property(other->handle, u"BasicName"_s) == which;
                const Entity* container = m_play->state().entities.containerOf(*other);
                if (isMeant)
                    piles.append({container ? pileIn(*container).deck : std::nullopt, {other->handle}});
            }
        }
        return piles;
    }

    /// The place properties that a pile must have.
    QList<std::pair<QString, QString>> wantedPlace() const
    {
        const std::optional<Handle> sender = m_recipients->sender.piece;
        QList<std::pair<QString, QString>> wanted;
        if (sender && m_kind.startsWith("CUR"_L1))
            wanted.append({u"CurrentMap"_s, m_play->property(*sender, u"CurrentMap"_s)});
        else if (const QString map = m_kind.isEmpty() ? QString() : text(Part::Map); !map.isEmpty())
            wanted.append({u"CurrentMap"_s, map});
        if (sender && (m_kind == "CURZONE"_L1 || m_kind == "CURLOC"_L1)) {
            const QString name = m_kind == "CURZONE"_L1 ? u"CurrentZone"_s : u"LocationName"_s;
            wanted.append({name, m_play->property(*sender, name)});
        } else if (m_kind == "ZONE"_L1) {
            wanted.append({u"CurrentZone"_s, text(Part::Zone)});
        } else if (m_kind == "LOCATION"_L1) {
            wanted.append({u"LocationName"_s, text(Part::Location)});
        } else if (m_kind == "XY"_L1) {
            wanted += {{u"CurrentX"_s, text(Part::X)}, {u"CurrentY"_s, text(Part::Y)}};
        }
        return wanted;
    }

    /// VASSAL looks such a place up in an index, whichever map the command is bound to.
    bool namesPlaceOnMap() const
    {
        return (m_kind == "ZONE"_L1 || m_kind == "LOCATION"_L1 || m_kind == "XY"_L1)
               && m_play->module().findMap(text(Part::Map)) != nullptr;
    }

    QList<Pile> pilesOnMaps() const
    {
        const QList<std::pair<QString, QString>> wanted = wantedPlace();
        const std::optional<MapIndex> onlyMap = namesPlaceOnMap() ? std::nullopt : m_recipients->onlyMap;
        std::vector<const Entity*> lying = m_play->state().entities.all();
        std::erase_if(lying, [&](const Entity* entity) {
            if (!entity->liesOnMap() || (!entity->isPiece() && entity->members.isEmpty())
                || (onlyMap && entity->place.map != onlyMap))
                return true;
            const PieceInPlay any = m_play->read(entity->members.value(0, entity->handle));
            return std::ranges::any_of(
                wanted, [&](const auto& pair) { return any.placeProperty(pair.first) != pair.second; });
        });
        std::ranges::sort(lying, {},
                          [](const Entity* entity) { return std::pair(entity->place.map, entity->height); });
        QList<Pile> piles;
        for (const Entity* entity : lying)
            piles.append(pileIn(*entity));
        return piles;
    }

    Automation* m_play;
    const Recipients* m_recipients;
    QStringList m_parts;
    QString m_kind;
    QString m_property;
    QString m_value;
};

/// A key that goes to the whole deck, and that no card takes, tells nothing of any one card.
void noteCardReached(Automation& play, bool reachesWholeDeck, qsizetype commandsBefore)
{
    if (!reachesWholeDeck || play.isStopped() || play.draft().commandCount() > commandsBefore)
        play.draft().noteDrawn();
}

} // namespace

void Recipients::visit(Automation& play, const std::function<void(Handle)>& act) const
{
    const Filter test = play.filterOf(sender, filter);
    const Target meant(play, *this);
    const Place origin = sender.piece ? play.placeOf(*sender.piece) : Place{};
    const int perDeck = deckCount == "-1"_L1 ? std::numeric_limits<int>::max()
                                             : java::parseInt(play.textTwice(sender, deckCount)).value_or(0);
    const auto isInRange = [&](const Place& place) {
        return !range
               || (origin.map && place.map == origin.map
                   && play.state().layout(*origin.map).range(origin.position, place.position) <= *range);
    };
    const auto fits = [&](Handle piece) {
        return play.entity(piece).isRegistered && isInRange(play.placeOf(piece)) && meant.hasProperty(piece)
               && play.accepts(test, {piece});
    };
    QSet<qint32> seen;
    for (const Pile& pile : meant.piles()) {
        if (pile.deck && (perDeck <= 0 || !mayUseDeck(play.player(), play.entity(*pile.deck))))
            continue;
        const bool isFaceDown = pile.deck && play.entity(*pile.deck).isFaceDown;
        int left = pile.deck ? perDeck : std::numeric_limits<int>::max();
        for (const Handle piece :
             pile.deck ? inDrawingOrder(play, *pile.deck, pile.pieces, fits, perDeck) : pile.pieces) {
            if (left <= 0 || play.isStopped() || seen.contains(qToUnderlying(piece)) || !fits(piece))
                continue;
            seen.insert(qToUnderlying(piece));
            --left;
            const qsizetype commandsBefore = play.draft().commandCount();
            act(piece);
            if (isFaceDown)
                noteCardReached(play, deckCount == "-1"_L1, commandsBefore);
        }
    }
}

Broadcast Broadcast::of(const KeyCommand& sent)
{
    return {{{.map = sent.map},
             sent.filter,
             sent.target,
             sent.deckCount,
             sent.staysOnMap ? sent.map : std::nullopt},
            Key::parse(sent.key),
            sent.parameters,
            sent.suppressesReports,
            sent.suppressesSounds};
}

void Broadcast::send(Automation& play) const
{
    if (key.isNull())
        return;
    play.reportsChanges = play.reportsChanges && !suppressesReports;
    play.logsSounds = play.logsSounds && !suppressesSounds;
    recipients.visit(play, [&](Handle piece) {
        play.remember(piece);
        setParameters(play, piece, recipients.sender, parameters);
        sendKey(play, piece, key);
    });
    // As in VASSAL, an inner command that ends turns them on again for an outer one too.
    play.reportsChanges = play.reportsChanges || suppressesReports;
    play.logsSounds = play.logsSounds || suppressesSounds;
}

} // namespace hexlens
