#include "core/session/chain_forms.h"

#include "core/base/limits.h"
#include "core/codec/sequence.h"

namespace hexlens {
namespace {

/// A nested chain has just one TAB that is not escaped.
bool isFlatChain(QByteArrayView text)
{
    qsizetype separators = 0;
    for (const char* at = text.begin(); (at = std::find(at, text.end(), '\t')) != text.end(); ++at) {
        if ((at == text.begin() || at[-1] != '\\') && ++separators > 1)
            return true;
    }
    return false;
}

QByteArray nestedChain(const Slice& chain, const QList<Slice>& parts)
{
    if (!isFlatChain(chain.view()))
        return chain.view().toByteArray();
    QList<QByteArray> texts;
    for (const Slice& part : parts)
        texts.append(part.view().toByteArray());
    return joinChain(texts, ChainForm::Nested);
}

QByteArray nestedCommand(const Slice& leaf)
{
    const qsizetype start = leaf.view().startsWith(logPrefix) ? logPrefix.size() : 0;
    const QByteArrayView command = leaf.view().sliced(start);
    const bool isAdd = command.startsWith("+/");
    const QList<Slice> fields =
        isAdd || command.startsWith("D/") ? splitSequence(leaf.after(start + 2), '/') : QList<Slice>();
    if (std::ranges::none_of(fields, isFlatChain, &Slice::view))
        return leaf.view().toByteArray();
    QList<QByteArray> nested{fields[0].view().toByteArray()};
    qsizetype length = limits::traitsPerPiece;
    for (qsizetype i = 1; i < fields.size(); ++i) {
        const bool isType = isAdd && i == 1;
        const QList<Slice> parts = isType ? splitTypeChain(fields[i]) : splitStateChain(fields[i], length);
        length = isType ? parts.size() : length;
        nested.append(nestedChain(fields[i], parts));
    }
    return leaf.view().first(start + 2).toByteArray() + joinSequence(nested, '/');
}

} // namespace

ChainForm chainFormOf(const SaveFile& save)
{
    for (const Step& step : QList{save.start} + save.steps) {
        for (const Slice& command : step.commands) {
            const QList<Slice> fields =
                command.view().startsWith("+/") ? splitSequence(command, '/') : QList<Slice>();
            // The first chain that is long enough to tell decides.
            if (fields.size() > 2 && splitTypeChain(fields[2]).size() > 2)
                return isFlatChain(fields[2].view()) ? ChainForm::Flat : ChainForm::Nested;
        }
    }
    return ChainForm::Nested;
}

QByteArray withNestedChains(const CommandNode& commands)
{
    if (commands.children.empty())
        return nestedCommand(commands.text);
    QList<QByteArray> items;
    bool differs = false;
    for (const CommandNode& child : commands.children) {
        items.append(withNestedChains(child));
        differs = differs || QByteArrayView(items.last()) != child.text.view();
    }
    return differs ? joinSequence(items, commandSeparator) : commands.text.view().toByteArray();
}

} // namespace hexlens
