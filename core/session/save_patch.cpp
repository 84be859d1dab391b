#include "core/session/save_patch.h"

#include "core/codec/sequence.h"
#include "core/game/component_commands.h"
#include "core/game/state_writer.h"
#include "core/session/saved_pieces.h"
#include "core/session/subject.h"

#include <ranges>

namespace hexlens {
namespace {

/// Whether the module has all that a command for boards, a property or the turn names.
bool canPlace(const Module& module, const command::Command& parsed)
{
    if (const auto* property = std::get_if<command::SetProperty>(&parsed))
        return propertyMeantBy(module, *property) || isDeckCount(module, *property);
    if (const auto* turn = std::get_if<command::SetTurn>(&parsed))
        return turnTrackMeantBy(module, *turn).has_value();
    const auto* layout = std::get_if<command::SetBoards>(&parsed);
    if (layout == nullptr || !layout->vaslLayout.isEmpty())
        return layout == nullptr || module.vaslMap() != nullptr;
    const MapDefinition* map = module.findMap(layout->map);
    return map != nullptr
           && std::ranges::all_of(layout->boards, [&](const command::SetBoards::Choice& board) {
                  return map->boardNames().contains(board.name);
              });
}

class SavePatch {
public:
    /// The first of `steps` is the file's position, which makes `start`.
    SavePatch(GameState start, GameState wanted, const QList<Step>& steps, ChainForm form)
        : m_start(std::move(start)),
          m_wanted(std::move(wanted)),
          m_pieces(savedPieces(m_start, m_wanted, steps, form))
    {
        for (const Entities* entities : {&m_start.entities, &m_wanted.entities}) {
            for (const Entity* entity : entities->all())
                m_madeIds.insert(entity->id);
        }
        for (const Slice& text : steps.first().commands)
            readStart(command::parseOrPassOver(text));
        for (const Step& step : steps | std::views::drop(1)) {
            for (const Slice& text : step.commands)
                readLogged(command::parseOrPassOver(text), text.view().toByteArray());
        }
    }

    QByteArray apply(const CommandNode& root)
    {
        compareComponents();
        const QByteArray end = command::write(command::EndSave{});
        QList<QByteArray> pieces;
        if (!m_pieces.isEmpty())
            pieces.append(joinSequence(QList{QByteArray()} + m_pieces, commandSeparator));
        QList<QByteArray> items;
        for (const CommandNode& item : root.children) {
            const QList<Slice> leaves = item.leaves();
            const bool isEnd =
                std::ranges::any_of(leaves, [&](const Slice& leaf) { return leaf.view().startsWith(end); });
            const auto isPieceLeaf = [&](const Slice& leaf) {
                return isOfPieces(command::parseOrPassOver(leaf));
            };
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
    /// Files name one property, turn track or map in several ways.
    QStringList subjectHere(const command::Command& parsed) const
    {
        const Module& module = *m_start.module;
        if (const auto* property = std::get_if<command::SetProperty>(&parsed)) {
            if (const std::optional<PropertyIndex> index = propertyMeantBy(module, *property))
                return {u"known property"_s, QString::number(qToUnderlying(*index))};
        } else if (const auto* turn = std::get_if<command::SetTurn>(&parsed)) {
            if (const std::optional<qsizetype> track = turnTrackMeantBy(module, *turn))
                return subjectOf(command::SetTurn{command::SetTurn::idOf(*track), {}});
        } else if (const auto* layout = std::get_if<command::SetBoards>(&parsed)) {
            if (const MapDefinition* map = module.isStandIn() ? nullptr : module.findMap(layout->map))
                return subjectOf(command::SetBoards{map->name, {}});
        }
        return subjectOf(parsed);
    }

    void readStart(const command::Command& parsed)
    {
        m_subjects.insert(subjectHere(parsed));
        noteIfUnreadable(parsed);
    }

    /// A log's commands whose effect is not in the state go into the save as they are.
    void readLogged(const command::Command& parsed, const QByteArray& text)
    {
        noteIfUnreadable(parsed);
        const std::optional<PieceId> piece = command::pieceNamedBy(parsed);
        if (const auto* thread = std::get_if<command::DrawThread>(&parsed))
            m_threads.insert(thread->id, thread->line ? text : QByteArray());
        if (const auto* kept = std::get_if<command::Kept>(&parsed);
            kept != nullptr && kept->news.showsInState())
            return;
        if (std::holds_alternative<command::Kept>(parsed) || std::holds_alternative<command::Unknown>(parsed)
            || std::holds_alternative<command::UseExtension>(parsed)
            || (piece && m_unreadable.contains(*piece))) {
            m_carried.append(text);
        } else if (const QStringList subject = piece ? QStringList() : subjectHere(parsed);
                   !subject.isEmpty()) {
            m_unplaced.removeIf([&](const auto& earlier) { return earlier.first == subject; });
            if (!canPlace(*m_start.module, parsed))
                m_unplaced.append({subject, text});
        }
    }

    void noteIfUnreadable(const command::Command& parsed)
    {
        if (const auto* add = std::get_if<command::Add>(&parsed);
            add && !add->id.isEmpty() && !m_madeIds.contains(add->id))
            m_unreadable.insert(add->id);
    }

    /// An Add that we could not read made no piece. It stays in the file for VASSAL to try, with all that is
    /// said of that piece.
    bool isOfPieces(const command::Command& parsed) const
    {
        const std::optional<PieceId> piece = command::pieceNamedBy(parsed);
        return piece && !m_unreadable.contains(*piece);
    }

    void compareComponents()
    {
        QHash<QStringList, QByteArray> before;
        for (const command::Command& restoring : restoringCommands(m_start)) {
            const QByteArray text = command::write(restoring);
            before.insert(subjectHere(command::parseOrPassOver(Slice(text))), text);
        }
        for (const command::Command& restoring : restoringCommands(m_wanted)) {
            // The subject is that of the text, as for the file's commands. A map without boards has none.
            const QByteArray text = command::write(restoring);
            const QStringList subject = subjectHere(command::parseOrPassOver(Slice(text)));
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
        for (const auto& [subject, text] : std::as_const(m_unplaced)) {
            m_replacements.insert(subject, std::nullopt);
            m_carried.append(text);
        }
    }

    /// None if nothing is left of it.
    std::optional<QByteArray> patched(const CommandNode& node) const
    {
        if (node.children.empty()) {
            const command::Command parsed = command::parseOrPassOver(node.text);
            if (node.text.view().startsWith(logPrefix) || isOfPieces(parsed))
                return std::nullopt;
            return m_replacements.value(subjectHere(parsed), node.text.view().toByteArray());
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
    QList<QByteArray> m_pieces;
    QSet<PieceId> m_madeIds;
    QSet<PieceId> m_unreadable;
    QSet<QStringList> m_subjects;
    QHash<QStringList, std::optional<QByteArray>> m_replacements;
    QMap<QString, QByteArray> m_threads; ///< the last command of each; empty if that hides it
    QList<std::pair<QStringList, QByteArray>> m_unplaced; ///< the last command of each subject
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
    QList<Step> steps = QList{save->start} + save->steps.mid(0, first - offset);
    for (qsizetype i = first + 1; i <= step; ++i)
        steps.append(game.timeline[i].step);
    return SavePatch(std::move(start), game.timeline[step].state, steps, form).apply(save->commands);
}

} // namespace hexlens
