#include "core/live/ledger.h"

#include "core/archive/archive.h"
#include "core/archive/files.h"
#include "core/codec/sequence.h"
#include "core/game/command.h"

namespace hexlens::live {
namespace {

constexpr QByteArrayView ownMark = "HEXLENS\t";

QList<QByteArray> textsOf(const QList<Slice>& slices)
{
    QList<QByteArray> texts;
    for (const Slice& slice : slices)
        texts.append(slice.view().toByteArray());
    return texts;
}

} // namespace

QByteArray ownCommand(const QList<QByteArray>& fields)
{
    return ownMark.toByteArray() + joinSequence(fields, '\t');
}

QList<QByteArray> fieldsOfOwnCommand(const Slice& command)
{
    if (!command.view().startsWith(ownMark))
        return {};
    return textsOf(splitSequence(command.after(ownMark.size()), '\t'));
}

Result<SharedStep> SharedStep::of(const QList<Slice>& commands)
{
    SharedStep shared;
    for (const Slice& text : commands) {
        if (const QList<QByteArray> fields = fieldsOfOwnCommand(text); !fields.isEmpty()) {
            shared.name = StepName(QString::fromUtf8(fields.value(1).left(longestName)).remove(u','));
            shared.author = QString::fromUtf8(fields.value(2)).left(longestName);
            shared.settles = fields.value(3) == "settles";
            continue;
        }
        TRY(command::parse(text));
        shared.step.commands.append(text);
    }
    return shared;
}

QByteArray SharedStep::message() const
{
    const QByteArray tag =
        ownCommand({"step", name.text().toUtf8(), author.toUtf8().replace(commandSeparator, ' '),
                    settles ? "settles" : "plays"});
    return joinSequence(textsOf(step.commands) << tag, commandSeparator);
}

Ledger::Ledger(QString gameMark, const QSet<StepName>& earlier) : m_gameMark(std::move(gameMark))
{
    for (const StepName& name : earlier)
        add(name);
}

void Ledger::add(const StepName& name)
{
    m_names.insert(name);
    m_digest += crc32Of(name.text().toUtf8());
}

void Ledger::note(SharedStep step)
{
    if (step.name.isEmpty()) {
        constexpr qsizetype digestBytes = 6;
        const QString content =
            QString::fromLatin1(digestOf(textsOf(step.step.commands).join()).left(digestBytes).toHex());
        while (step.name.isEmpty() || has(step.name))
            step.name = StepName(content + u'.' + QString::number(++m_repeats[content]));
    }
    add(step.name);
    m_steps.append(std::move(step));
}

QList<SharedStep> Ledger::stepsBeyond(const QSet<StepName>& names) const
{
    QList<SharedStep> steps = m_steps;
    steps.removeIf([&](const SharedStep& step) { return names.contains(step.name); });
    return steps;
}

QByteArray Ledger::writeNames() const
{
    QList<QByteArray> texts;
    for (const StepName& name : m_names)
        texts.append(name.text().toUtf8());
    return texts.join(',');
}

QSet<StepName> Ledger::readNames(const QByteArray& text)
{
    QSet<StepName> names;
    for (const QLatin1StringView name : QLatin1StringView(text).tokenize(","_L1, Qt::SkipEmptyParts)) {
        if (names.size() == limits::steps)
            break;
        names.insert(StepName(QString::fromUtf8(name.data(), name.size())));
    }
    return names;
}

} // namespace hexlens::live
