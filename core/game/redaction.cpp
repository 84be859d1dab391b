#include "core/game/redaction.h"

#include "core/codec/sequence.h"
#include "core/game/aliases.h"
#include "core/game/double_blind.h"
#include "core/game/piece_in_play.h"
#include "core/game/sight.h"
#include "core/game/stale_piles.h"
#include "core/piece/traits/basic.h"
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

/// Changes the set only if it must, since a change copies it.
void setMember(QSet<Handle>& set, Handle handle, bool isMember)
{
    if (isMember && !set.contains(handle))
        set.insert(handle);
    else if (!isMember && set.contains(handle))
        set.remove(handle);
}

template <typename Item>
void addAll(QSet<Item>& set, const QList<Item>& items)
{
    for (const Item& item : items) {
        if (!set.contains(item))
            set.insert(item);
    }
}

class Redaction {
public:
    /// `shown` comes in as the truth. Its leftovers serve only to know passwords by.
    Redaction(GameState& shown, Viewer viewer, const WholeGame* whole)
        : m_withLeftovers(shown),
          m_truth(shown),
          m_viewer(std::move(viewer)),
          m_shown(&shown),
          m_whole(whole),
          m_aliases(m_withLeftovers, shown.entities, m_viewer)
    {
        m_truth.entities.forgetLeftovers();
        shown.entities.forgetLeftovers();
        shown.filterMemory.reset();
    }

    FilterPass runOnAll()
    {
        const std::vector<const Entity*> all = m_truth.entities.all();
        cover(all);
        const Entities covered = m_shown->entities;
        finish(all, covered);
        return {m_viewer, m_truth, covered, m_shown->entities, m_ties};
    }

    /// Gives what `runOnAll` would. If it gives nothing, the state is spoilt.
    std::optional<FilterPass> runAfter(const FilterPass& earlier)
    {
        const std::optional<std::vector<Handle>> stale = stalePiles(earlier, m_truth);
        if (!stale || (earlier.ties.passwords && earlier.ties.passwords != m_aliases.passwords()))
            return std::nullopt;
        m_ties = earlier.ties;
        m_ties.firstMentions.clear();
        std::vector<const Entity*> redone;
        for (const Handle handle : *stale) {
            if (const Entity* entity = m_truth.entities.find(handle))
                redone.push_back(entity);
            setMember(m_ties.numbered, handle, false);
        }
        startFrom(earlier.covered, *stale, m_truth.entities);
        cover(redone);
        const Entities covered = m_shown->entities;
        startFrom(earlier.shown, *stale, covered);
        finish(redone, covered);
        if (m_ties.hasClashOfIds || m_ties.firstMentions != earlier.ties.firstMentions)
            return std::nullopt;
        return FilterPass{m_viewer, m_truth, covered, m_shown->entities, m_ties};
    }

    std::optional<PlayerId> viewersAlias() const { return m_viewersAlias; }

private:
    using Stage = Ties::FirstMention::Stage;

    void startFrom(const Entities& earlier, const std::vector<Handle>& stale, const Entities& fresh)
    {
        m_shown->entities = earlier;
        if (!m_shown->entities.adopt(stale, fresh))
            m_ties.hasClashOfIds = true;
    }

    void cover(const std::vector<const Entity*>& entities)
    {
        for (const Entity* entity : entities) {
            if (isUnseenBy(m_viewer, m_truth, *entity))
                takeOut(*entity);
        }
        for (const Entity* entity : entities) {
            if (entity->isDeck() && m_shown->entities.find(entity->handle))
                coverDeck(*entity);
        }
        if (!m_viewer.isReferee)
            replaceIds(entities);
        for (const Entity* entity : entities) {
            const Entity* shown = entity->isPiece() ? m_shown->entities.find(entity->handle) : nullptr;
            if (shown != nullptr && !shown->isOnlyCounted && coverPiece(*entity))
                m_masked.push_back(entity);
            noteWhatWasNamed(Stage::Piece, entity->handle);
        }
        coverComponents();
        if (m_viewer.id)
            m_viewersAlias = PlayerId(m_aliases.alias(*m_viewer.id));
        noteWhatWasNamed(Stage::Component, std::nullopt);
        m_shown->isFiltered = true;
    }

    /// What shows outside a mask may follow the piece's own secrets, as in VASSAL.
    void finish(const std::vector<const Entity*>& entities, const Entities& covered)
    {
        GameState seen = *m_shown;
        seen.entities = covered;
        for (const Entity* entity : m_masked)
            whileWatching(entity->handle, seen, [&](const GameAsSeen& asSeen) { settle({asSeen, *entity}); });
        for (const Entity* entity : m_questionMarks) {
            disguise(*entity);
            noteWhatWasNamed(Stage::Disguise, entity->handle);
        }
        // Last, since a top card's owners must not shift the aliases' numbers.
        for (const auto& [deck, top] : m_topCards) {
            whileWatching(deck, seen, [&, handle = deck, card = top](const GameAsSeen& asSeen) {
                m_shown->entities.edit(handle,
                                       [&](Entity& shown) { shown.face = faceOf(shown, *card, asSeen); });
            });
            noteWhatWasNamed(Stage::TopCard, deck);
        }
        for (const Entity* entity : entities) {
            if (entity->kind == Entity::Kind::Stack && !entity->members.isEmpty() && !m_viewer.isReferee)
                coverStack(entity->handle);
        }
        if (m_aliases.hasSoughtPasswords())
            m_ties.passwords = m_aliases.passwords();
    }

    void noteWhatWasNamed(Stage stage, std::optional<Handle> entity)
    {
        const Aliases::News news = m_aliases.takeNews();
        if (!news.numbered.isEmpty())
            m_ties.firstMentions.append({stage, entity, news.numbered});
        if (entity && !news.pieces.isEmpty()) {
            setMember(m_ties.linking, *entity, true);
            addAll(m_ties.linkedIds, news.pieces);
        }
    }

    /// Notes what the work asks of the game around the entity.
    template <typename Work>
    void whileWatching(Handle entity, const GameState& seen, Work work)
    {
        QList<PropertyIndex> read;
        const qint64 glances = m_evaluation.glances();
        work(GameAsSeen{&seen, &m_viewer, &m_evaluation, m_whole, &read});
        setMember(m_ties.glancing, entity, m_evaluation.glances() != glances);
        setMember(m_ties.following, entity, !read.isEmpty());
        addAll(m_ties.followed, read);
    }

    /// A file can be made to hold any id, that of a stand-in too.
    PieceId untaken(QString id)
    {
        m_ties.hasClashOfIds = m_ties.hasClashOfIds || m_truth.entities.find(PieceId(id)) != nullptr;
        for (; m_shown->entities.find(PieceId(id)) != nullptr; id += u'x')
            m_ties.hasClashOfIds = true;
        return PieceId(id);
    }

    /// Before any piece is covered, since mats and their cargo name each other.
    void replaceIds(const std::vector<const Entity*>& all)
    {
        Entities& entities = m_shown->entities;
        int madeUp = 0;
        for (const Entity* entity : all) {
            if (!entity->isPiece() || entities.find(entity->handle) != entity)
                continue;
            const int before = madeUp;
            if (isLost(m_truth.entities, *entity)) {
                entities.edit(entity->handle, [&](Entity& shown) {
                    shown.id = untaken(u"off#%1"_s.arg(++madeUp));
                    shown.piece = lostPiece();
                    shown.presence = {};
                    shown.isOnlyCounted = true;
                });
            } else if (isMaskedFrom(m_viewer, *entity)) {
                const QString& standIn = entity->presence.standIn.text();
                entities.edit(entity->handle, [&](Entity& shown) {
                    shown.id = untaken(standIn.isEmpty() ? u"m#%1"_s.arg(++madeUp) : standIn);
                });
            }
            setMember(m_ties.numbered, entity->handle, madeUp != before);
        }
    }

    const Piece& lostPiece()
    {
        return m_lostPiece ? *m_lostPiece
                           : m_lostPiece.emplace(anonymousPiece(m_truth.module->traits(), u"?"_s));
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
    /// piece makes when it joins a bare piece. A stack's id lies next to those of its first members.
    void coverStack(Handle handle)
    {
        Entities& entities = m_shown->entities;
        const Entity* stack = entities.find(handle);
        if (!stack)
            return;
        const auto masked = std::ranges::find_if(stack->members, [&](Handle member) {
            return entities[member].id != m_truth.entities[member].id;
        });
        if (masked != stack->members.end() && !stack->id.isEmpty()) {
            const PieceId id = untaken(u's' + entities[*masked].id.text());
            entities.edit(handle, [&](Entity& shown) { shown.id = id; });
            return;
        }
        if (stack->members.size() > (stack->id.isEmpty() ? 1 : 0))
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
            piece.states.last() = m_aliases.scrubState(QString::fromUtf8(piece.states.constLast())).toUtf8();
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

    /// True if a mask hides the piece.
    bool coverPiece(const Entity& entity)
    {
        if (entity.piece.type->secretHolders().empty() && !hasUnknownCore(entity.piece))
            return false;
        const Piece piece = covered(entity.piece);
        if (questionMarkOf(entity.piece, m_viewer))
            m_questionMarks.push_back(&entity);
        if (piece.type != entity.piece.type || !piece.states.isSharedWith(entity.piece.states))
            m_shown->entities.edit(entity.handle, [&](Entity& shown) { shown.piece = piece; });
        return piece.isMasked;
    }

    /// The traits outside a mask would tell a tank from a squad, and either from a dummy. So they are only
    /// drawn.
    void disguise(const Entity& entity)
    {
        const QuestionMark mark = questionMarkOf(entity.piece, m_viewer).value_or(QuestionMark{});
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
        if (const auto* type = deck.piece.basic().as<Deck>();
            type != nullptr && !deck.isFaceDown && !deck.members.isEmpty())
            deck.drawnCards =
                deck.members.last(std::clamp<qsizetype>(type->mostShown, 1, deck.members.size()));
        deck.isOrderHidden = !m_viewer.isReferee;
        if (deck.isOrderHidden) {
            // Even the ids would tell which cards are left, and so which are in the hands.
            const auto isBack = [&](Handle card) {
                return deck.isFaceDown || isMaskedFrom(m_viewer, m_truth.entities[card]);
            };
            // A masked card's place in the order must not show, so the top card is drawn for it.
            std::ranges::replace_if(deck.drawnCards, isBack, deck.handle);
            const auto backs = std::ranges::partition(deck.members, std::not_fn(isBack));
            std::ranges::sort(deck.members.begin(), backs.begin(), {},
                              [&](Handle card) { return m_truth.entities[card].id; });
            std::ranges::sort(backs);
            const Piece back = anonymousPiece(m_truth.module->traits(), Tr::tr("Face-down card"));
            for (int number = 0; const Handle card : backs)
                m_shown->entities.put(
                    {.handle = card,
                     .id = untaken(u"%1#%2"_s.arg(deck.id.text(), QString::number(++number))),
                     .piece = back,
                     .container = deck.handle,
                     .isOnlyCounted = true});
        }
        m_shown->entities.put(std::move(deck));
    }

    void coverComponents()
    {
        m_shown->keptCommands.clear();
        m_shown->passwordsSeen.clear();
        m_shown->standInsGiven.clear();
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
        vasl.blindPlayers.clear();
        vasl.spotted.clear();
        if (vasl.scenario) {
            vasl.scenario->unread.clear();
            const QMap<PlayerId, QString> notes = std::exchange(vasl.scenario->privateNotes, {});
            for (const auto& [owner, text] : notes.asKeyValueRange()) {
                if (isOpen(owner) && !m_aliases.passwords().contains(text))
                    vasl.scenario->privateNotes.insert(PlayerId(m_aliases.alias(owner)), text);
            }
        }
        for (ArtilleryPile& pile : vasl.artillery) {
            if (!isOpen(pile.owner))
                pile = {pile.owner, {}, std::nullopt, pile.drawn};
            pile.owner = PlayerId(m_aliases.alias(pile.owner));
        }
        for (const PieceLink& link : std::exchange(vasl.links, {})) {
            // A line would follow a concealed unit, and tell it from the others.
            if (m_aliases.shownId(link.from) == link.from && m_aliases.shownId(link.to) == link.to)
                vasl.links.append(link);
        }
    }

    const GameState m_withLeftovers;
    GameState m_truth;
    const Viewer m_viewer;
    GameState* m_shown;
    const WholeGame* m_whole;
    Aliases m_aliases;
    Ties m_ties;
    std::optional<PlayerId> m_viewersAlias;
    std::optional<Piece> m_lostPiece;
    std::vector<std::pair<Handle, const Entity*>> m_topCards;
    std::vector<const Entity*> m_masked;
    std::vector<const Entity*> m_questionMarks;
    QHash<QString, std::shared_ptr<const PieceType>> m_disguises;
    Evaluation m_evaluation; // what it finds wrong may be secret, so it is not reported
};

} // namespace

void redact(GameState& state, Viewer& viewer, const WholeGame* whole)
{
    noteWhatIsSpotted(state, viewer);
    const GameState truth = state;
    const std::shared_ptr<FilterMemory> memory = truth.filterMemory;
    std::optional<Redaction> redaction;
    std::optional<FilterPass> pass;
    if (const std::shared_ptr<const FilterPass> earlier = memory ? memory->lastPassFor(viewer) : nullptr)
        pass = redaction.emplace(state, viewer, whole).runAfter(*earlier);
    if (!pass || !redaction) {
        state = truth;
        pass = redaction.emplace(state, viewer, whole).runOnAll();
    }
    viewer.id = redaction->viewersAlias();
    if (memory)
        memory->keep(std::move(*pass));
}

} // namespace hexlens
