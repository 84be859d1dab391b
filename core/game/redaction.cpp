#include "core/game/redaction.h"

#include "core/codec/sequence.h"
#include "core/game/aliases.h"
#include "core/game/piece_in_play.h"
#include "core/piece/traits/layer.h"
#include "core/piece/traits/secrets.h"
#include "core/piece/traits/vasl.h"

namespace hexlens {
namespace {

constexpr QByteArrayView blankBasicState = "null;0;0;;0";

Piece anonymousPiece(const TraitRegistry& registry, const QString& name)
{
    const TraitType::Pointer basic = registry.blankPiece()->withText("piece;;;;" + name.toUtf8());
    return {std::make_shared<const PieceType>(std::vector{basic}), {blankBasicState.toByteArray()}};
}

void settleLayers(Piece& masked, const PieceInPlay& whole)
{
    for (qsizetype i = 0; i < masked.traitCount(); ++i) {
        if (const auto* layer = masked.trait(i).as<Layer>(); layer && layer->follows())
            masked.states[i] = layer->settledState({whole, i}).toUtf8();
    }
}

class Redaction {
public:
    Redaction(GameState& shown, Viewer viewer)
        : m_truth(shown),
          m_viewer(std::move(viewer)),
          m_shown(&shown),
          m_aliases(m_truth, shown.entities, m_viewer)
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
        std::vector<const Entity*> masked;
        for (const Entity* entity : all) {
            if (entity->isPiece() && m_shown->entities.find(entity->handle) == entity && coverPiece(*entity))
                masked.push_back(entity);
        }
        coverComponents();
        std::optional<PlayerId> alias =
            m_viewer.id ? std::optional(PlayerId(m_aliases.alias(*m_viewer.id))) : std::nullopt;

        // What shows outside a mask may follow the piece's own secrets, as in VASSAL, but no others.
        const GameState seen = *m_shown;
        const GameAsSeen asSeen{&seen, &m_viewer, &m_evaluation};
        for (const Entity* entity : masked)
            settle({asSeen, *entity});
        for (const Entity* entity : m_questionMarks)
            disguise(*entity);
        // Last, since a top card's owners must not shift the aliases' numbers.
        for (const auto& [deck, top] : m_topCards)
            m_shown->entities.edit(
                deck, [&, card = top](Entity& shown) { shown.face = faceOf(shown, *card, asSeen); });
        for (const Entity* entity : all) {
            if (entity->kind == Entity::Kind::Stack && !entity->members.isEmpty() && !m_viewer.isReferee)
                coverStack(entity->handle);
        }
        return alias;
    }

private:
    bool isUnseen(const Entity& entity) const
    {
        if (m_viewer.isReferee)
            return false;
        const std::optional<MapIndex> map = m_truth.entities.placeOf(entity).map;
        if (map && !mayLookAt(m_viewer, m_truth.module->map(*map)))
            return true;
        // A removed piece may have come out of a hand or a deck.
        const bool isRemoved = !entity.isRegistered && !map;
        return entity.isPiece() && (isRemoved || hidingTrait<Invisibility>(entity.piece, m_viewer));
    }

    void takeOut(const Entity& entity)
    {
        Entities& entities = m_shown->entities;
        entities.erase(entity.handle);
        if (entity.container && entities.find(*entity.container))
            entities.edit(*entity.container,
                          [&](Entity& container) { container.members.removeOne(entity.handle); });
    }

    /// A stack of invisible pieces would mark their place, and so would the one that an invisible
    /// piece makes when it joins a bare piece.
    void coverStack(Handle handle)
    {
        Entities& entities = m_shown->entities;
        const Entity* stack = entities.find(handle);
        if (!stack || stack->members.size() > (stack->id.isEmpty() ? 1 : 0))
            return;
        for (const Handle member : stack->members) {
            entities.edit(member, [&](Entity& bare) {
                bare.container.reset();
                bare.place = stack->place;
                bare.height = stack->height;
            });
        }
        entities.erase(handle);
    }

    bool hasUnknownCore(const Piece& piece) const
    {
        return piece.type->traits().back() == m_truth.module->traits().blankPiece();
    }

    /// The piece without what lies inside a mask that hides it, and without passwords.
    Piece covered(Piece piece)
    {
        if (const std::optional<qsizetype> mask = hidingTrait<Mask>(piece, m_viewer)) {
            std::vector<TraitType::Pointer> traits(piece.type->traits().begin(),
                                                   piece.type->traits().begin() + *mask + 1);
            piece.states.resize(*mask + 1);
            for (qsizetype i = 0; i < *mask; ++i) {
                if (const auto* layer = traits[i]->as<Layer>(); layer && layer->follows())
                    piece.states[i] = "-1"; // until it is settled
            }
            traits.push_back(m_truth.module->traits().blankPiece());
            piece = {std::make_shared<const PieceType>(std::move(traits)),
                     piece.states + QList{blankBasicState.toByteArray()}, true};
        } else if (hasUnknownCore(piece)) {
            piece.states.last() = m_aliases.scrub(QString::fromUtf8(piece.states.constLast())).toUtf8();
        }
        for (const qsizetype i : std::vector(piece.type->secretHolders())) {
            const QByteArray state = piece.trait(i)
                                         .behaviour()
                                         .censored(QString::fromUtf8(piece.states.at(i)), m_aliases)
                                         .toUtf8();
            if (state != piece.states.at(i))
                piece.states[i] = state;
            if (!piece.trait(i).isKnown() || piece.trait(i).as<Concealment>() != nullptr)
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

    /// VASSAL shows nobody a piece that is on no map, or one that a face-down deck has lost.
    bool isLost(const Entity& entity) const
    {
        const Entity* container = m_truth.entities.containerOf(entity);
        return !m_truth.entities.placeOf(entity).map || (container != nullptr && container->isFaceDown);
    }

    /// True if a mask hides the piece.
    bool coverPiece(const Entity& entity)
    {
        const bool isAnonymous = !m_viewer.isReferee && isLost(entity);
        if (!isAnonymous && entity.piece.type->secretHolders().empty() && !hasUnknownCore(entity.piece))
            return false;
        const Piece piece = isAnonymous ? m_lostPiece : covered(entity.piece);
        if (!isAnonymous && questionMarkOf(entity.piece))
            m_questionMarks.push_back(&entity);
        if (piece.type != entity.piece.type || !piece.states.isSharedWith(entity.piece.states))
            m_shown->entities.edit(entity.handle, [&](Entity& shown) { shown.piece = piece; });
        return piece.isMasked;
    }

    struct QuestionMark {
        QString owner;
        QString image;
    };

    /// How the piece looks, if to this viewer it is one of VASL's concealed units or another player's "?"
    /// counter.
    std::optional<QuestionMark> questionMarkOf(const Piece& piece) const
    {
        for (const qsizetype i : piece.type->secretHolders()) {
            const TraitType& trait = piece.trait(i);
            const auto* counter = trait.as<Concealment>();
            if (counter != nullptr && counter->owner && counter->owner != m_viewer.id && !m_viewer.isReferee)
                return QuestionMark{counter->owner->text(), piece.basicImage()};
            if (trait.is(field::concealable) && hidingTrait<Mask>(piece, m_viewer) == i)
                return QuestionMark{piece.stateFields(i).text(field::concealableState.owner),
                                    trait.as<Mask>()->image};
        }
        return std::nullopt;
    }

    /// The traits outside a mask would tell a tank from a squad, and either from a dummy. So they are only
    /// drawn.
    void disguise(const Entity& entity)
    {
        const QuestionMark mark = questionMarkOf(entity.piece).value_or(QuestionMark{});
        const TraitRegistry& registry = m_truth.module->traits();
        const QString image = mark.image.endsWith(".gif"_L1) ? mark.image.chopped(4) : mark.image;
        std::shared_ptr<const PieceType>& type = m_disguises[image];
        if (!type)
            type = std::make_shared<const PieceType>(std::vector{
                registry.parse(joinSequence(QStringList{u"conceal"_s, QString(), image}, ';').toUtf8()),
                registry.blankPiece()});
        const QByteArray owner =
            joinSequence(QStringList{m_aliases.alias(PlayerId(mark.owner))}, ';').toUtf8();
        m_shown->entities.edit(entity.handle, [&](Entity& shown) {
            shown.face = std::exchange(shown.piece, {type, {owner, blankBasicState.toByteArray()}, true});
        });
    }

    void settle(const PieceInPlay& whole)
    {
        m_shown->entities.edit(whole.entity().handle, [&](Entity& shown) {
            settleLayers(shown.piece, whole);
            if (const std::optional<MapIndex> map = whole.place().map)
                shown.settledLayer = layerOf(whole.asSeen(), whole.entity(), m_truth.module->map(*map));
        });
    }

    /// The top card as the deck shows it, whoever masked it before.
    Piece faceOf(const Entity& deck, Entity top, const GameAsSeen& asSeen)
    {
        for (const qsizetype i : top.piece.type->secretHolders()) {
            if (top.piece.trait(i).as<Mask>())
                top.piece.states[i] =
                    deck.isFaceDown ? QByteArray(Secrecy::nobody.data(), Secrecy::nobody.size()) : "null"_ba;
        }
        Piece face = covered(top.piece);
        if (face.isMasked)
            settleLayers(face, {asSeen, top});
        return face;
    }

    void coverDeck(const Entity& original)
    {
        Entity deck = m_shown->entities[original.handle];
        if (!deck.members.isEmpty())
            m_topCards.emplace_back(deck.handle, &m_truth.entities[deck.members.last()]);
        deck.isOrderHidden = !m_viewer.isReferee;
        if (deck.isOrderHidden && deck.isFaceDown) {
            // Even the ids would tell which cards are left, and so which are in the hands.
            std::ranges::sort(deck.members);
            const Piece back = anonymousPiece(m_truth.module->traits(), Tr::tr("Face-down card"));
            for (qsizetype i = 0; i < deck.members.size(); ++i)
                m_shown->entities.put({.handle = deck.members[i],
                                       .id = PieceId(u"%1#%2"_s.arg(deck.id.text()).arg(i + 1)),
                                       .piece = back,
                                       .container = deck.handle});
        } else if (deck.isOrderHidden) {
            std::ranges::sort(deck.members, {}, [&](Handle member) { return m_truth.entities[member].id; });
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

        coverVasl(m_shown->vasl);

        const GlobalProperties& properties = m_truth.module->properties();
        for (qsizetype i = 0; i < properties.count(); ++i) {
            const auto index = static_cast<PropertyIndex>(i);
            if (const std::optional<MapIndex> map = properties[index].map;
                map && !mayLookAt(m_viewer, m_truth.module->map(*map)))
                m_shown->setProperty(index, {});
        }
    }

    void coverVasl(VaslState& vasl)
    {
        const auto isOpen = [&](const PlayerId& owner) { return m_viewer.isReferee || m_viewer.id == owner; };
        if (vasl.scenario) {
            const QMap<PlayerId, QString> notes = std::exchange(vasl.scenario->privateNotes, {});
            for (const auto& [owner, text] : notes.asKeyValueRange()) {
                if (isOpen(owner))
                    vasl.scenario->privateNotes.insert(PlayerId(m_aliases.alias(owner)), text);
            }
        }
        for (ArtilleryPile& pile : vasl.artillery) {
            if (!isOpen(pile.owner))
                pile = {pile.owner, {}, std::nullopt, pile.drawn};
            pile.owner = PlayerId(m_aliases.alias(pile.owner));
        }
        vasl.links.removeIf([&](const PieceLink& link) {
            return !m_aliases.mayMention(link.from) || !m_aliases.mayMention(link.to);
        });
    }

    const GameState m_truth;
    const Viewer m_viewer;
    GameState* m_shown;
    Aliases m_aliases;
    const Piece m_lostPiece = anonymousPiece(m_truth.module->traits(), u"?"_s);
    std::vector<std::pair<Handle, const Entity*>> m_topCards;
    std::vector<const Entity*> m_questionMarks;
    QHash<QString, std::shared_ptr<const PieceType>> m_disguises;
    Evaluation m_evaluation; // what it finds wrong may be secret, so it is not reported
};

} // namespace

bool mayLookAt(const Viewer& viewer, const MapDefinition& map)
{
    return viewer.isReferee || !map.onlyFor || (!viewer.side.isEmpty() && map.onlyFor->contains(viewer.side));
}

void redact(GameState& state, Viewer& viewer)
{
    state.entities.forgetLeftovers();
    viewer.id = Redaction(state, viewer).run();
}

} // namespace hexlens
