#include "core/game/redaction.h"

#include "core/game/aliases.h"
#include "core/game/piece_in_play.h"
#include "core/piece/traits/layer.h"
#include "core/piece/traits/secrets.h"

namespace hexlens {
namespace {

constexpr QByteArrayView blankBasicState = "null;0;0;;0";

/// The outermost trait of that family which hides the piece from the viewer.
template <typename Family>
std::optional<qsizetype> hidingTrait(const Piece& piece, const Viewer& viewer)
{
    for (const qsizetype i : piece.type->secretHolders()) {
        const auto* secrecy = piece.trait(i).as<Family>();
        if (secrecy && secrecy->hidesFrom(viewer, QString::fromUtf8(piece.states[i])))
            return i;
    }
    return std::nullopt;
}

Piece anonymousPiece(const TraitRegistry& registry, const QString& name)
{
    const TraitType::Pointer basic = registry.blankPiece()->withText("piece;;;;" + name.toUtf8());
    return {std::make_shared<const PieceType>(std::vector{basic}), {blankBasicState.toByteArray()}};
}

class Redaction {
public:
    Redaction(GameState& shown, const Viewer& viewer)
        : m_truth(shown), m_viewer(viewer), m_shown(&shown), m_aliases(m_truth, shown.entities)
    {
    }

    /// Returns the viewer's alias.
    std::optional<PlayerId> run()
    {
        const std::vector<const Entity*> all = m_truth.entities.all();
        for (const Entity* entity : all) {
            if (isUnseen(*entity))
                takeOut(*entity);
        }
        for (const Entity* entity : all) {
            if (entity->isDeck() && m_shown->entities.find(entity->handle))
                coverDeck(*entity);
        }
        for (const Entity* entity : all) {
            if (entity->isPiece() && !entity->piece.type->secretHolders().empty()
                && m_shown->entities.find(entity->handle) == entity)
                coverPiece(*entity);
            if (entity->isPiece() && !m_truth.entities.placeOf(*entity).map)
                coverLostPiece(entity->handle);
        }
        coverComponents();
        return m_viewer.id ? std::optional(PlayerId(m_aliases.alias(*m_viewer.id))) : std::nullopt;
    }

private:
    Reading truth() { return {&m_truth, &m_viewer, &m_inquiry}; }

    bool isUnseen(const Entity& entity) const
    {
        if (m_viewer.isReferee)
            return false;
        const std::optional<MapIndex> map = m_truth.entities.placeOf(entity).map;
        return (map && !mayLookAt(m_viewer, m_truth.module->map(*map)))
               || (entity.isPiece() && hidingTrait<Invisibility>(entity.piece, m_viewer));
    }

    void takeOut(const Entity& entity)
    {
        Entities& entities = m_shown->entities;
        entities.erase(entity.handle);
        if (entity.container && entities.find(*entity.container))
            entities.edit(*entity.container,
                          [&](Entity& container) { container.members.removeOne(entity.handle); });
    }

    /// The piece without what lies inside a mask that hides it, and without passwords.
    Piece covered(const Entity& entity)
    {
        Piece piece = entity.piece;
        if (const std::optional<qsizetype> mask = hidingTrait<Mask>(piece, m_viewer)) {
            const PieceInPlay whole(truth(), entity);
            std::vector<TraitType::Pointer> traits(piece.type->traits().begin(),
                                                   piece.type->traits().begin() + *mask + 1);
            piece.states.resize(*mask + 1);
            for (qsizetype i = 0; i < *mask; ++i) {
                if (const auto* layer = traits[i]->as<Layer>(); layer && layer->follows())
                    piece.states[i] = layer->settledState({whole, i}).toUtf8();
            }
            traits.push_back(m_truth.module->traits().blankPiece());
            piece = {std::make_shared<const PieceType>(std::move(traits)),
                     piece.states + QList{blankBasicState.toByteArray()}, true};
        }
        for (const qsizetype i : std::vector(piece.type->secretHolders())) {
            const QByteArray state = piece.trait(i)
                                         .behaviour()
                                         .censored(QString::fromUtf8(piece.states.at(i)), m_aliases)
                                         .toUtf8();
            if (state != piece.states.at(i))
                piece.states[i] = state;
            if (!piece.trait(i).isKnown())
                scrubType(piece, i);
        }
        return piece;
    }

    void scrubType(Piece& piece, qsizetype index)
    {
        const TraitType& type = piece.trait(index);
        const QString fields = QString::fromUtf8(type.text()).sliced(type.prefix().size());
        const QString scrubbed = m_aliases.scrub(fields);
        if (scrubbed == fields)
            return;
        std::vector<TraitType::Pointer> traits = piece.type->traits();
        traits[index] = type.withText((type.prefix() + scrubbed).toUtf8());
        piece.type = std::make_shared<const PieceType>(std::move(traits));
    }

    void coverPiece(const Entity& entity)
    {
        Piece piece = covered(entity);
        if (piece.type == entity.piece.type && piece.states.isSharedWith(entity.piece.states))
            return;
        Entity shown = entity;
        shown.piece = std::move(piece);
        if (const std::optional<MapIndex> map = m_truth.entities.placeOf(entity).map;
            map && shown.piece.isSettled)
            shown.settledLayer = layerOf(truth(), entity, m_truth.module->map(*map));
        m_shown->entities.put(std::move(shown));
    }

    /// VASSAL shows a piece that is on no map to nobody. We tell only that it exists.
    void coverLostPiece(Handle handle)
    {
        const Entity* entity = m_shown->entities.find(handle);
        if (entity && !m_viewer.isReferee && entity->isRegistered && !entity->piece.isSettled)
            m_shown->entities.edit(
                handle, [&](Entity& lost) { lost.piece = anonymousPiece(m_truth.module->traits(), u"?"_s); });
    }

    /// The top card as the deck shows it, whoever masked it before.
    Piece faceOf(const Entity& deck, Entity top)
    {
        for (const qsizetype i : top.piece.type->secretHolders()) {
            if (top.piece.trait(i).as<Mask>())
                top.piece.states[i] =
                    deck.isFaceDown ? QByteArray(Secrecy::nobody.data(), Secrecy::nobody.size()) : "null"_ba;
        }
        return covered(top);
    }

    void coverDeck(const Entity& original)
    {
        Entity deck = m_shown->entities[original.handle];
        if (!deck.members.isEmpty())
            deck.face = faceOf(deck, m_truth.entities[deck.members.last()]);
        deck.piece.states = {{}}; // it lists the cards in order
        deck.isOrderHidden = !m_viewer.isReferee;
        if (deck.isOrderHidden)
            std::ranges::sort(deck.members, {}, [&](Handle member) { return m_truth.entities[member].id; });
        if (deck.isOrderHidden && deck.isFaceDown) {
            // Even the ids would tell which cards are left, and so which are in the hands.
            const Piece back = anonymousPiece(m_truth.module->traits(), Tr::tr("Face-down card"));
            for (qsizetype i = 0; i < deck.members.size(); ++i)
                m_shown->entities.put({.handle = deck.members[i],
                                       .id = PieceId(u"%1#%2"_s.arg(deck.id.text()).arg(i + 1)),
                                       .piece = back,
                                       .container = deck.handle});
        }
        m_shown->entities.put(std::move(deck));
    }

    void coverComponents()
    {
        m_shown->keptCommands.clear();
        m_shown->notes.removeIf([&](const Note& note) {
            return (note.kind == Note::Kind::Private || note.isHidden) && !m_viewer.isReferee
                   && m_viewer.id != note.owner;
        });
        for (Note& note : m_shown->notes)
            note.owner = note.kind == Note::Kind::Private || note.kind == Note::Kind::Delayed
                             ? PlayerId(m_aliases.alias(note.owner))
                             : PlayerId();
        for (Player& player : m_shown->players)
            player.id = PlayerId(m_aliases.alias(player.id));
        m_shown->threads.removeIf([&](QMap<QString, Thread>::iterator thread) {
            return !mayLookAt(m_viewer, m_truth.module->map(thread->map));
        });

        const GlobalProperties& properties = m_truth.module->properties();
        for (qsizetype i = 0; i < properties.count(); ++i) {
            const auto index = static_cast<PropertyIndex>(i);
            if (const std::optional<MapIndex> map = properties[index].map;
                map && !mayLookAt(m_viewer, m_truth.module->map(*map)))
                m_shown->setProperty(index, {});
        }
    }

    const GameState m_truth;
    const Viewer m_viewer;
    GameState* m_shown;
    Aliases m_aliases;
    Inquiry m_inquiry; // what it finds wrong may be secret, so it is not reported
};

} // namespace

bool mayLookAt(const Viewer& viewer, const MapDefinition& map)
{
    return viewer.isReferee || !map.onlyFor || (!viewer.side.isEmpty() && map.onlyFor->contains(viewer.side));
}

void redact(GameState& state, Viewer& viewer)
{
    viewer.id = Redaction(state, viewer).run();
}

} // namespace hexlens
