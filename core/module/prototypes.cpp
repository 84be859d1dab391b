#include "core/module/prototypes.h"

#include "core/base/limits.h"
#include "core/codec/sequence.h"
#include "core/module/slot_paths.h"
#include "core/piece/traits/data.h"

#include <span>

namespace hexlens {
namespace {

class Expansion {
public:
    Expansion(const Prototypes& prototypes, TraitPool& pool, Diagnostics& diagnostics)
        : m_prototypes(&prototypes), m_pool(&pool), m_diagnostics(&diagnostics)
    {
    }

    /// Appends the traits of a definition's text, which is a whole Add command.
    Result<void> append(const QString& definition)
    {
        const QList<Slice> command = splitSequence(Slice(definition.toUtf8()), '/');
        if (command.size() < 4)
            return fail(Tr::tr("its definition is not a piece"));
        const QList<Slice> types = splitTypeChain(command[2]);
        const QList<Slice> states = splitStateChain(command[3], types.size());
        const bool keepsBasicPiece = m_open.isEmpty();
        for (qsizetype i = 0; i < types.size() - (keepsBasicPiece ? 0 : 1); ++i)
            TRY(appendTrait(types[i], states.value(i)));
        return {};
    }

    Result<void> append(const Piece& piece)
    {
        for (qsizetype i = 0; i < piece.traitCount(); ++i)
            TRY(appendTrait(Slice(piece.trait(i).text()), Slice(piece.states[i])));
        return {};
    }

    Result<ExpandedPiece> finish()
    {
        Result<Piece> piece = Piece::fromParts(m_types, m_states, *m_pool);
        TRY(piece);
        m_used.removeDuplicates();
        return ExpandedPiece{std::move(*piece), m_origins, m_used};
    }

private:
    Result<void> appendTrait(const Slice& type, const Slice& state)
    {
        if (m_types.size() + m_used.size() > limits::traitsPerPiece)
            return fail(Tr::tr("it has more than %1 traits").arg(limits::traitsPerPiece));
        const QByteArrayView prefix = TraitType::prefixOf(type.view());
        if (prefix == QByteArrayView("prototype"))
            return appendPrototype(m_pool->intern(type.view())->fields());
        if (prefix != QByteArrayView("cmt")) {
            m_types.append(type);
            m_states.append(state);
            m_origins.append(m_open.value(m_open.size() - 1));
        }
        return {};
    }

    Result<void> appendPrototype(const Fields& use)
    {
        const QString name = use.text(field::prototype.name);
        const Element* definition = m_prototypes->find(name);
        if (!definition) {
            m_diagnostics->warn(
                Problem::MissingPrototype,
                Tr::tr("The module has no prototype \"%1\"; pieces are built without it.").arg(name));
            return {};
        }
        if (m_open.contains(name))
            return fail(Tr::tr("the prototype \"%1\" contains itself").arg(name));
        if (m_open.size() >= limits::prototypeDepth)
            return fail(Tr::tr("its prototypes are nested more than %1 deep").arg(limits::prototypeDepth));

        QString text = definition->text;
        for (const QString& replacement : use.list(field::prototype.replacements)) {
            const QStringList pair = splitSequence(replacement, '=');
            const QString key = u'$' + pair[0] + u'$';
            // A value can be handed down twice at every level.
            m_replacedLength += text.count(key) * pair.value(1).size();
            if (m_replacedLength > limits::expressionText)
                return fail(Tr::tr("its prototypes' replacements come to more than %1 characters")
                                .arg(limits::expressionText));
            text.replace(key, pair.value(1));
        }
        m_used.append(name);
        m_open.append(name);
        Result<void> appended = append(text);
        m_open.removeLast();
        return appended;
    }

    const Prototypes* m_prototypes;
    TraitPool* m_pool;
    Diagnostics* m_diagnostics;
    QList<Slice> m_types;
    QList<Slice> m_states;
    QStringList m_origins;
    QStringList m_used;
    QStringList m_open;
    qsizetype m_replacedLength = 0;
};

/// The first child with the step's class and name is followed. If there is none, the first of that class will
/// do in which the rest can be found, so a path outlives the renaming of what it names.
const Element* slotBelow(const Element& parent, std::span<const QString> path)
{
    if (path.empty())
        return isPieceSlot(parent) ? &parent : nullptr;
    const QStringList step = splitSequence(path.front(), ':');
    for (const Element& child : parent.children) {
        if (child.className == step[0] && nameInPaths(child) == step.value(1))
            return slotBelow(child, path.subspan(1));
    }
    for (const Element& child : parent.children) {
        if (const Element* slot = child.className == step[0] ? slotBelow(child, path.subspan(1)) : nullptr)
            return slot;
    }
    return nullptr;
}

} // namespace

QString nameInPaths(const Element& element)
{
    QString name = element.componentName();
    if (!name.isEmpty() || !isPieceSlot(element))
        return name;
    const QList<Slice> types = splitTypeChain(splitSequence(Slice(element.text.toUtf8()), '/').value(2));
    return splitSequence(types.value(types.size() - 1), ';').value(4).toString();
}

const Element* slotAt(const Element& root, const QString& path)
{
    const QStringList steps = splitSequence(path, '/');
    return slotBelow(root, {steps.constData(), static_cast<std::size_t>(steps.size())});
}

Prototypes::Prototypes(const Element& root) : m_definitions(root.descendants("PrototypeDefinition"))
{
    for (const Element* definition : std::as_const(m_definitions))
        m_byName.insert(definition->value("name"), definition);
}

std::optional<Piece> Prototypes::expandLeftIn(const Piece& saved, TraitPool& pool) const
{
    if (!hasPrototypeLeft(saved))
        return std::nullopt;
    Diagnostics unused; // the health check names the prototypes that are missing
    Expansion expansion(*this, pool, unused);
    if (!expansion.append(saved))
        return std::nullopt;
    Result<ExpandedPiece> expanded = expansion.finish();
    if (!expanded)
        return std::nullopt;
    expanded->piece.isMasked = saved.isMasked;
    return std::move(expanded->piece);
}

bool hasPrototypeLeft(const Piece& saved)
{
    return std::ranges::any_of(saved.type->traits(),
                               [](const TraitType::Pointer& trait) { return trait->is(field::prototype); });
}

Result<ExpandedPiece> Prototypes::expand(const Element& slot, TraitPool& pool, Diagnostics& diagnostics) const
{
    return expand(PieceSlot::read(slot), pool, diagnostics);
}

Result<ExpandedPiece> Prototypes::expand(const PieceSlot& slot, TraitPool& pool,
                                         Diagnostics& diagnostics) const
{
    Expansion expansion(*this, pool, diagnostics);
    Result<ExpandedPiece> expanded = [&]() -> Result<ExpandedPiece> {
        TRY(expansion.append(slot.definition));
        return expansion.finish();
    }();
    if (!expanded)
        return fail(Tr::tr("\"%1\" cannot be built: %2.").arg(slot.name, expanded.error().message));
    // The place and slot in a definition's state are left over from the editor.
    expanded->piece.states.last() =
        joinSequence(QStringList{u"null"_s, u"0"_s, u"0"_s, slot.gpid, u"0"_s}, ';').toUtf8();
    return expanded;
}

} // namespace hexlens
