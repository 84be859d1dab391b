#include "core/operations/edit/line_of_play.h"

#include "core/archive/files.h"

#include <QDir>

namespace hexlens::operations {
namespace {

/// By the text, since one position can be zipped in many ways.
QString positionAtEndOf(const SaveFile& save)
{
    constexpr qsizetype digits = 16;
    return QString::fromLatin1(digestOf(save.commands.text.view().toByteArray()).toHex().left(digits));
}

QStringList lineToChance(const OwnEntry& entry)
{
    return entry.lastChance > 0 ? entry.line.mid(0, entry.lastChance + 1) : QStringList();
}

} // namespace

LineOfPlay::LineOfPlay(const Call& call, const Game& game) : m_context(&call.context())
{
    const SaveFile& save = *game.sourceAt(game.timeline.stepCount()).save;
    const QByteArray author = OwnEntry::markOf(call.viewpoint().password);
    const QString position = positionAtEndOf(save);
    m_entry = OwnEntry::of(save);
    if (m_entry.author != author || !m_entry.line.endsWith(position))
        m_entry = {.author = author, .line = {position}};
}

Result<void> LineOfPlay::checkIsTheOnlyOne(const AgentLimits& agent) const
{
    const auto isLeft = [&](const QStringList& played) {
        return played.startsWith(m_entry.line.first()) && !m_entry.line.contains(played.last());
    };
    const QString refusal = u"You have already rolled or drawn from this position, and that stands."_s;
    for (const QString& name : agent.folder.files({u"vlog"_s})) {
        const Result<Archive::Pointer> zip = Archive::open(QDir(agent.folder.root()).filePath(name));
        const OwnEntry other =
            OwnEntry::fromJson(zip ? (*zip)->read(OwnEntry::name).value_or(QByteArray()) : QByteArray());
        if (other.author == m_entry.author && isLeft(lineToChance(other)))
            return fail(refusal + u" Go on from %1: give it as both file and output."_s.arg(name));
    }
    if (std::ranges::any_of(m_context->linesToChance(), isLeft))
        return fail(refusal);
    return {};
}

Result<QByteArray> LineOfPlay::goOnTo(const QByteArray& log, bool triesChance)
{
    const Result<VassalFile> file = VassalFile::fromBytes(log, {});
    TRY(file);
    Diagnostics ignored;
    Result<SaveFile> save = SaveFile::read(*file, ignored);
    TRY(save);
    m_entry.standIns = OwnEntry::of(*save).standIns;
    m_entry.line.append(positionAtEndOf(*save));
    if (triesChance)
        m_entry.lastChance = m_entry.line.size() - 1;
    m_entry.putInto(*save);
    return save->toBytes();
}

void LineOfPlay::keep() const
{
    if (m_entry.lastChance == m_entry.line.size() - 1)
        m_context->linesToChance().append(m_entry.line);
}

} // namespace hexlens::operations
