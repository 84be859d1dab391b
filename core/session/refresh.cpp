#include "core/session/refresh.h"

#include "core/codec/sequence.h"
#include "core/game/piece_in_play.h"
#include "core/game/state_writer.h"
#include "core/module/site_finder.h"
#include "core/piece/traits/actions.h"
#include "core/piece/traits/basic.h"
#include "core/queries/chat.h"

namespace hexlens {
namespace {

/// Finds what a piece would be if it were made today.
class Definitions {
public:
    Definitions(const Module& module, TraitPool& pool) : m_module(&module), m_pool(&pool)
    {
        for (const PieceSlot& slot : module.allSlots())
            add(slot, true);
        for (const Element* prototype : module.prototypes().definitions())
            add(PieceSlot::read(*prototype), false);
    }

    std::optional<Piece> find(const Piece& old, bool matchesByName)
    {
        const QString gpid = old.stateFields(old.traitCount() - 1).text(field::basicState.slot);
        const bool isByName = matchesByName && !m_byGpid.contains(gpid);
        QList<Known> found = isByName ? m_byName.value(old.basicName()) : m_byGpid.value(gpid);
        // A doubled gpid or name must not turn a piece into another.
        for (const auto& isOther : std::array<std::function<bool(const Known&)>, 2>{
                 [&](const Known& known) { return known.name != old.basicName(); },
                 [&](const Known& known) { return known.image != old.basicImage(); }}) {
            if (found.size() > 1)
                found.removeIf(isOther);
        }
        const auto isLikeFirst = [&](const Known& known) {
            return known.slot.definition == found.first().slot.definition;
        };
        if (found.isEmpty() || !std::ranges::all_of(found, isLikeFirst))
            return std::nullopt;
        const PieceSlot& slot = found.first().slot;
        const std::pair key(slot.gpid, slot.definition);
        if (!m_expanded.contains(key)) {
            Diagnostics ignored; // `check` tells of them
            const Result<ExpandedPiece> expanded = m_module->prototypes().expand(slot, *m_pool, ignored);
            m_expanded.insert(key, expanded && expanded->piece.hasBasicPiece()
                                       ? std::optional(expanded->piece)
                                       : std::nullopt);
        }
        return m_expanded.value(key);
    }

private:
    struct Known {
        PieceSlot slot;
        QString name;
        QString image;
    };

    /// A marker that is defined inside a trait has that trait's gpid.
    void add(const PieceSlot& slot, bool isPiece)
    {
        const command::Command parsed = command::parseOrPassOver(Slice(slot.definition.toUtf8()));
        const auto* made = std::get_if<command::Add>(&parsed);
        const Result<Piece> piece =
            made != nullptr ? Piece::parse(made->type, made->state, *m_pool) : fail(QString());
        if (!piece)
            return;
        const Known known{slot, piece->basicName(), piece->basicImage()};
        if (isPiece && !slot.gpid.isEmpty())
            m_byGpid[slot.gpid].append(known);
        if (isPiece && !known.name.isEmpty())
            m_byName[known.name].append(known);
        for (const TraitType::Pointer& trait : piece->type->traits()) {
            if (trait->is(field::placeMarker)
                && trait->fields().text(field::placeMarker.marker).startsWith("+/"_L1))
                add({{},
                     trait->fields().text(field::placeMarker.slot),
                     trait->fields().text(field::placeMarker.marker)},
                    true);
        }
    }

    const Module* m_module;
    TraitPool* m_pool;
    QHash<QString, QList<Known>> m_byGpid;
    QHash<QString, QList<Known>> m_byName;
    QHash<std::pair<QString, QString>, std::optional<Piece>> m_expanded;
};

class Refresher {
public:
    Refresher(const GameState& state, const Viewpoint& viewpoint, const RefreshOptions& options,
              ChainForm form)
        : m_state(state),
          m_view(state, viewpoint),
          m_options(options),
          m_form(form),
          m_pool(state.module->traits()),
          m_definitions(*state.module, m_pool)
    {
    }

    QByteArray rewritten(const CommandNode& node)
    {
        return node.withLeaves([this](const Slice& text) {
            const command::Command parsed = command::parseOrPassOver(text);
            const auto* add = std::get_if<command::Add>(&parsed);
            const std::optional<command::Add> fresh = add != nullptr ? refreshed(*add) : std::nullopt;
            return fresh ? std::optional(command::write(*fresh)) : std::nullopt;
        });
    }

    /// By id, since the file's order would tell that of a deck.
    QList<RefreshRow> rows() const
    {
        QList<RefreshRow> rows = m_rows;
        std::ranges::sort(rows, {}, &RefreshRow::id);
        if (m_hasUnseenLoss)
            rows.append({{}, {}, RefreshRow::Outcome::Loss});
        return rows;
    }

private:
    /// None if it stays as it is.
    std::optional<command::Add> refreshed(const command::Add& add)
    {
        const Entity* entity = m_state.entities.find(add.id);
        if (entity == nullptr || !m_state.entities.placeOf(*entity).map)
            return std::nullopt;
        if (entity->isDeck() && m_options.updatesDecks)
            return refreshedDeck(*entity);
        return entity->isPiece() ? refreshedPieceAdd(*entity, add) : std::nullopt;
    }

    std::optional<command::Add> refreshedPieceAdd(const Entity& entity, const command::Add& add)
    {
        using Outcome = RefreshRow::Outcome;
        const Result<Piece> saved = Piece::parse(add.type, add.state, m_pool);
        const std::optional<Piece> definition =
            saved ? m_definitions.find(*saved, m_options.matchesByName) : std::nullopt;
        // A later command of the save that changes the piece would not fit its new traits.
        if (!definition
            || saved->states.first(saved->traitCount() - 1)
                   != entity.piece.states.first(entity.piece.traitCount() - 1)) {
            note(entity, {entity.id, {}, Outcome::Unmatched});
            return std::nullopt;
        }
        RefreshedPiece fresh =
            refreshedPiece(m_state.module->prototypes().expandLeftIn(*saved, m_pool).value_or(*saved),
                           *definition, m_readings);
        if (fresh.keepsItsSecret) {
            note(entity, {entity.id, {}, Outcome::Unmatched, {}, true});
            return std::nullopt;
        }
        QStringList basic = splitSequence(QString::fromUtf8(fresh.piece.states.last()), ';');
        const qsizetype slotField = field::basicState.slot.spec.index;
        if (const QString gpid =
                definition->stateFields(definition->traitCount() - 1).text(field::basicState.slot);
            basic.value(slotField) != gpid) {
            basic.resize(std::max(basic.size(), slotField + 1));
            basic[slotField] = gpid;
            fresh.piece.states.last() = joinSequence(basic, ';').toUtf8();
        }
        const bool isSame = fresh.piece.states == saved->states
                            && std::ranges::equal(fresh.piece.type->traits(), saved->type->traits(), {},
                                                  &TraitType::text, &TraitType::text);
        const bool isLoss =
            std::ranges::count(fresh.updates, TraitUpdate::Kind::Lost, &TraitUpdate::kind) > 0;
        const Outcome ifKept = isSame ? Outcome::Same : Outcome::Updated;
        note(entity, {entity.id, {}, isLoss ? Outcome::Loss : ifKept, fresh.updates});
        if (isSame)
            return std::nullopt;
        return command::Add{add.id, Slice(fresh.piece.typeText(m_form)),
                            Slice(fresh.piece.stateText(m_form))};
    }

    /// The deck of its name whose board is in use, on its own map if there is one.
    std::optional<std::pair<QByteArray, Place>> siteOf(const Entity& deck) const
    {
        std::optional<std::pair<QByteArray, Place>> best;
        for (const MapDefinition& map : m_state.module->maps()) {
            SiteFinder finder(m_state.layout(map.index));
            for (const SetupSite& site : map.setupSites()) {
                const auto found = site.deckType && site.site.name == deck.piece.basicName()
                                       ? finder.find(site.site)
                                       : std::nullopt;
                if (!found)
                    continue;
                const Place place{map.index, found->position};
                if (!best || place == deck.place
                    || (place.map == deck.place.map && best->second.map != place.map))
                    best = {site.deckType.value_or(QByteArray()), place};
            }
        }
        return best;
    }

    std::optional<command::Add> refreshedDeck(const Entity& deck)
    {
        using Outcome = RefreshRow::Outcome;
        const auto site = siteOf(deck);
        if (!site) {
            note(deck, {deck.id, {}, Outcome::Unmatched});
            return std::nullopt;
        }
        const auto& [type, place] = *site;
        if (place == deck.place && m_readings.areSame(deck.piece.basic(), *m_pool.intern(type))) {
            note(deck, {deck.id, {}, Outcome::Same});
            return std::nullopt;
        }
        note(deck,
             {deck.id, {}, Outcome::Updated, {{TraitUpdate::Kind::Changed, deck.piece.basic().title()}}});
        Entity moved = deck;
        moved.place = place;
        return command::Add{deck.id, Slice(type), Slice(presentStates(m_state, moved).first())};
    }

    void note(const Entity& entity, RefreshRow row)
    {
        const Entity* shown = m_view.entities().find(entity.handle);
        if (shown == nullptr || shown->isOnlyCounted || shown->id != entity.id || shown->piece.isMasked) {
            m_hasUnseenLoss = m_hasUnseenLoss || row.outcome == RefreshRow::Outcome::Loss;
            return;
        }
        row.name = withoutMarkup(shown->isDeck() ? shown->piece.basicName()
                                                 : PieceInPlay(m_view.asSeen(m_evaluation), *shown).name());
        m_rows.append(row);
    }

    GameState m_state;
    GameView m_view;
    RefreshOptions m_options;
    ChainForm m_form;
    TraitPool m_pool;
    Definitions m_definitions;
    TraitReadings m_readings;
    Evaluation m_evaluation;
    QList<RefreshRow> m_rows;
    bool m_hasUnseenLoss = false;
};

/// The file with other commands, and the module's name and version in place of the old ones.
Result<QByteArray> savedForModule(SaveFile file, const QByteArray& text, const Module& module)
{
    Metadata saveData = file.saveData.value_or(Metadata{{}, {}, module.vassalVersion()});
    saveData.version = module.version();
    const Metadata moduleData{module.name(), module.version(), module.vassalVersion()};
    file.isBare = false;
    file.otherEntries.removeIf(
        [](const ZipEntry& entry) { return entry.name == "savedata"_L1 || entry.name == "moduledata"_L1; });
    file.otherEntries +=
        {{u"savedata"_s, saveData.toXml()},
         {u"moduledata"_s, module.assets().read(u"moduledata"_s).value_or(moduleData.toXml())}};
    return file.toBytes(text);
}

} // namespace

QString RefreshRow::explanation() const
{
    if (id.isEmpty())
        return Tr::tr("Among the pieces that you cannot see, some state would be lost.");
    if (keepsItsSecret)
        return Tr::tr("It stays as it is, since the new version cannot keep it secret in the same way.");
    if (outcome == Outcome::Unmatched)
        return Tr::tr("It stays as it is, since the module has nothing that is clearly the same.");
    // In the order of `TraitUpdate::Kind`.
    const QStringList sentences{Tr::tr("It gains: %1."), Tr::tr("It no longer has: %1."),
                                Tr::tr("These change: %1."),
                                Tr::tr("The state of these cannot be kept: %1.")};
    QStringList told;
    for (qsizetype kind = sentences.size() - 1; kind >= 0; --kind) {
        QStringList traits;
        for (const TraitUpdate& update : updates) {
            if (std::cmp_equal(qToUnderlying(update.kind), kind))
                traits.append(update.trait);
        }
        traits.removeDuplicates();
        if (!traits.isEmpty())
            told.append(sentences[kind].arg(traits.join(", "_L1)));
    }
    return told.join(u' ');
}

QString Refresh::summary() const
{
    using enum RefreshRow::Outcome;
    return Tr::tr("Of what you can see: %1 updated, %2 the same, %3 left as they are, %4 with a loss.")
        .arg(count(Updated))
        .arg(count(Same))
        .arg(count(Unmatched))
        .arg(count(Loss));
}

Result<Refresh> Refresh::of(const Session& session, const Viewpoint& viewpoint, const RefreshOptions& options,
                            Audience audience)
{
    const Module::Pointer module = session.game().module;
    if (module->isStandIn())
        return fail(Tr::tr("A game can be updated only with its module, which was not found."));
    const Result<QByteArray> before = bytesOfStep(session, session.lastStep(), audience);
    TRY(before);
    const Result<VassalFile> file = VassalFile::fromBytes(*before, session.game().save.path);
    TRY(file);
    Diagnostics givenAlready;
    const Result<SaveFile> save = SaveFile::read(*file, givenAlready);
    TRY(save);
    const Result<Timeline> position = Timeline::replay(module, *save);
    TRY(position);
    Refresher refresher((*position)[0].state, viewpoint, options,
                        audience == Audience::AsRead ? session.form() : ChainForm::Nested);
    const Result<QByteArray> after = savedForModule(*save, refresher.rewritten(save->commands), *module);
    TRY(after);
    return Refresh{refresher.rows(), *after};
}

} // namespace hexlens
