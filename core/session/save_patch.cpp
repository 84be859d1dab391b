#include "core/session/save_patch.h"

#include "core/codec/sequence.h"
#include "core/game/state_writer.h"
#include "core/session/subject.h"

namespace hexlens {
namespace {

command::Command parsedOrNothing(const Slice& text)
{
    return command::parse(text).value_or(command::Transient{});
}

class SavePatch {
public:
    SavePatch(GameState start, const GameState& wanted, ChainForm form)
        : m_start(std::move(start)), m_wanted(withNamedStacks(wanted)), m_form(form)
    {
    }

    /// Learns the commands that made the starting state.
    void readStart(const Step& start)
    {
        for (const Slice& text : start.commands) {
            const command::Command parsed = parsedOrNothing(text);
            if (const auto* add = std::get_if<command::Add>(&parsed)) {
                m_addsTellAll = m_addsTellAll && !m_startAdds.contains(add->id);
                m_startAdds.insert(add->id, text);
                m_types.insert(add->id, add->type);
            }
            m_addsTellAll = m_addsTellAll && !isPieceChange(parsed);
            m_subjects.insert(subjectOf(parsed));
        }
    }

    /// A log's commands whose effect is not in the state go into the save as they are.
    void readStep(const Step& step)
    {
        for (const Slice& text : step.commands) {
            const command::Command parsed = parsedOrNothing(text);
            if (const auto* add = std::get_if<command::Add>(&parsed))
                m_types.insert(add->id, add->type);
            if (const auto* thread = std::get_if<command::DrawThread>(&parsed))
                m_threads.insert(thread->id, thread->line ? text.view().toByteArray() : QByteArray());
            const bool needsModule = std::holds_alternative<command::SetBoards>(parsed)
                                     || std::holds_alternative<command::SetProperty>(parsed)
                                     || std::holds_alternative<command::SetTurn>(parsed);
            if (std::holds_alternative<command::Kept>(parsed)
                || std::holds_alternative<command::Unknown>(parsed)
                || (needsModule && m_start.module->isStandIn()))
                m_carried.append(text.view().toByteArray());
        }
    }

    QByteArray apply(const CommandNode& root)
    {
        compareComponents();
        const QByteArray end = command::write(command::EndSave{});
        QList<QByteArray> pieces = piecesGroup();
        QList<QByteArray> items;
        for (const CommandNode& item : root.children) {
            const QList<Slice> leaves = item.leaves();
            const bool isEnd =
                std::ranges::any_of(leaves, [&](const Slice& leaf) { return leaf.view().startsWith(end); });
            const auto isPieceLeaf = [&](const Slice& leaf) { return isOfPieces(parsedOrNothing(leaf)); };
            if (!pieces.isEmpty() && (isEnd || std::ranges::any_of(leaves, isPieceLeaf)))
                items += std::exchange(pieces, {});
            if (isEnd)
                items += std::exchange(m_carried, {});
            if (const std::optional<QByteArray> text = patched(item))
                items.append(*text);
        }
        return joinSequence(items, commandSeparator);
    }

private:
    static bool isPieceChange(const command::Command& parsed)
    {
        return std::holds_alternative<command::Change>(parsed)
               || std::holds_alternative<command::Move>(parsed)
               || std::holds_alternative<command::Remove>(parsed);
    }

    /// An Add that we could not read made no piece, and stays in the file for VASSAL to try.
    bool isOfPieces(const command::Command& parsed) const
    {
        const auto* add = std::get_if<command::Add>(&parsed);
        return add ? add->id.isEmpty() || m_madeIds.contains(add->id) : isPieceChange(parsed);
    }

    void compareComponents()
    {
        QHash<QStringList, QByteArray> before;
        for (const command::Command& restoring : restoringCommands(m_start)) {
            const QByteArray text = command::write(restoring);
            before.insert(subjectOf(parsedOrNothing(Slice(text))), text);
        }
        for (const command::Command& restoring : restoringCommands(m_wanted)) {
            // The subject is that of the text, as for the file's commands. A map without boards has none.
            const QByteArray text = command::write(restoring);
            const QStringList subject = subjectOf(parsedOrNothing(Slice(text)));
            if (before.take(subject) == text || subject.isEmpty())
                continue;
            if (m_subjects.contains(subject))
                m_replacements.insert(subject, text);
            else
                m_carried.append(text);
        }
        for (const auto& [id, text] : m_threads.asKeyValueRange()) {
            m_replacements.insert({u"thread"_s, id}, std::nullopt);
            if (!text.isEmpty())
                m_carried.append(text);
        }
        before.remove({});
        for (const QStringList& gone : before.keys())
            m_replacements.insert(gone, std::nullopt);
    }

    bool isUntouched(const Entity& entity) const
    {
        const Entity* old = m_start.entities.find(entity.id);
        if (!old || !m_addsTellAll || !m_startAdds.contains(entity.id) || !entity.isRegistered)
            return false;
        // An Add's own place is stale while its piece is in a stack, and must not come into force.
        return old->container.has_value() == entity.container.has_value()
               && m_types.value(entity.id).view()
                      == splitSequence(m_startAdds.value(entity.id), '/').at(2).view()
               && presentStates(m_start, *old) == presentStates(m_wanted, entity);
    }

    QByteArray freshAdd(const Entity& entity) const
    {
        if (!m_types.contains(entity.id) || !entity.isRegistered || entity.kind == Entity::Kind::Stack)
            return command::write(addOf(m_wanted, entity, m_form));
        // A piece on a map that we do not have, such as a missing extension's, still names that map.
        const bool isElsewhere = entity.isPiece() && !entity.container && !entity.place.map;
        const QList<QByteArray> states = isElsewhere ? entity.piece.states : presentStates(m_wanted, entity);
        // The type as it was read, since ours has a blank in place of an unknown innermost trait.
        return command::write(
            command::Add{entity.id, m_types.value(entity.id), Slice(joinChain(states, m_form))});
    }

    /// One item that holds all the pieces, or no item.
    QList<QByteArray> piecesGroup()
    {
        for (const Entity* entity : m_start.entities.all())
            m_madeIds.insert(entity->id);
        QList<QByteArray> adds{QByteArray()};
        for (const Entity* entity : inSavingOrder(m_wanted.entities)) {
            if (isUntouched(*entity))
                adds.append(m_startAdds.value(entity->id).view().toByteArray());
            else if (entity->kind != Entity::Kind::Stack || !entity->members.isEmpty())
                adds.append(freshAdd(*entity));
        }
        return adds.size() > 1 ? QList{joinSequence(adds, commandSeparator)} : QList<QByteArray>();
    }

    /// None if nothing is left of it.
    std::optional<QByteArray> patched(const CommandNode& node) const
    {
        if (node.children.empty()) {
            const command::Command parsed = parsedOrNothing(node.text);
            if (node.text.view().startsWith(logPrefix) || isOfPieces(parsed))
                return std::nullopt;
            return m_replacements.value(subjectOf(parsed), node.text.view().toByteArray());
        }
        QList<QByteArray> items;
        bool differs = false;
        for (const CommandNode& child : node.children) {
            const std::optional<QByteArray> text = patched(child);
            differs = differs || !text || QByteArrayView(*text) != child.text.view();
            if (text)
                items.append(*text);
        }
        if (!differs)
            return node.text.view().toByteArray();
        return std::ranges::all_of(items, &QByteArray::isEmpty)
                   ? std::nullopt
                   : std::optional(joinSequence(items, commandSeparator));
    }

    GameState m_start;
    GameState m_wanted;
    ChainForm m_form;
    QHash<PieceId, Slice> m_startAdds;
    QHash<PieceId, Slice> m_types;
    QSet<PieceId> m_madeIds;
    bool m_addsTellAll = true; ///< no later command of the save alters what an Add says
    QSet<QStringList> m_subjects;
    QHash<QStringList, std::optional<QByteArray>> m_replacements;
    QMap<QString, QByteArray> m_threads; ///< the last command of each; empty if that hides it
    QList<QByteArray> m_carried;
};

} // namespace

QByteArray patchedSaveText(const Game& game, qsizetype step, ChainForm form)
{
    const auto [save, offset] = game.sourceAt(step);
    if (step == offset)
        return save->textWithSteps(0, {});
    GameState start = game.timeline[0].state;
    qsizetype first = 0;
    if (save != &game.save) {
        Interpreter(game.module).apply(start, save->start);
        first = game.chapters[save - game.laterSaves.constData()].firstStep;
    }
    SavePatch patch(std::move(start), game.timeline[step].state, form);
    patch.readStart(save->start);
    for (const Step& repeated : save->steps.mid(0, first - offset))
        patch.readStep(repeated);
    for (qsizetype i = first + 1; i <= step; ++i)
        patch.readStep(game.timeline[i].step);
    return patch.apply(save->commands);
}

} // namespace hexlens
