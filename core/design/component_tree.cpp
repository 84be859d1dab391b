#include "core/design/component_tree.h"

#include "core/base/near_matches.h"
#include "core/base/typed_text.h"
#include "core/codec/sequence.h"
#include "core/module/prototypes.h"
#include "core/module/slot_paths.h"

namespace hexlens {
namespace {

constexpr auto rootAddress = "module"_L1;

QString plainStepOf(const Element& element)
{
    const QString name = nameOfComponent(element);
    return name.isEmpty() ? element.kind().toString() : name;
}

} // namespace

QString nameAttributeOf(const Element& element)
{
    if (element.kind().endsWith("BoardPicker"_L1)) // its `title` is a dialog's
        return {};
    if (isPieceSlot(element))
        return u"entryName"_s;
    if (element.is("ToolbarMenu") || element.is("MultiActionButton"))
        return u"description"_s;
    if (element.is("ChangePropertyButton") || element.is("SpecialDieFace"))
        return u"text"_s;
    for (const char* attribute :
         {"mapName", "entryName", "chartName", "name", "title", "threadName", "flareName"}) {
        if (element.has(attribute))
            return QString::fromLatin1(attribute);
    }
    return {};
}

QString nameOfComponent(const Element& element)
{
    return isPieceSlot(element) ? nameInPaths(element)
                                : element.value(nameAttributeOf(element).toLatin1().constData());
}

bool holdsPiece(const Element& element)
{
    return isPieceSlot(element) || element.is("PrototypeDefinition");
}

ComponentTree::ComponentTree(const Element& root)
{
    collect(root);
}

void ComponentTree::collect(const Element& element)
{
    m_all.append(&element);
    QHash<QString, int> seen;
    for (const Element& child : element.children) {
        m_parents.insert(&child, &element);
        if (const int number = ++seen[plainStepOf(child)]; number > 1)
            m_twinNumbers.insert(&child, number);
        collect(child);
    }
}

const Element* ComponentTree::around(const Element& element,
                                     const std::function<bool(const Element&)>& test) const
{
    const Element* found = &element;
    while (found != nullptr && !test(*found))
        found = parentOf(*found);
    return found;
}

QString ComponentTree::stepOf(const Element& element) const
{
    const int number = m_twinNumbers.value(&element);
    return number == 0 ? plainStepOf(element) : plainStepOf(element) + u'#' + QString::number(number);
}

QString ComponentTree::addressOf(const Element& element) const
{
    QStringList steps;
    for (const Element* at = &element; at != &root(); at = parentOf(*at))
        steps.prepend(stepOf(*at));
    return steps.isEmpty() ? rootAddress : joinSequence(steps, '/');
}

bool ComponentTree::fits(const Element& element, const QString& step) const
{
    const QString name = folded(plainStepOf(element));
    return step == name || step.compare(element.kind(), Qt::CaseInsensitive) == 0
           || step == name + u'#' + QString::number(m_twinNumbers.value(&element, 1));
}

QList<const Element*> ComponentTree::allAt(const QStringList& steps) const
{
    QList<const Element*> found;
    for (const Element* element : m_all.sliced(1)) {
        qsizetype left = steps.size() - 1;
        if (!fits(*element, steps.last()))
            continue;
        for (const Element* at = parentOf(*element); at != nullptr && left > 0; at = parentOf(*at))
            left -= fits(*at, steps[left - 1]) ? 1 : 0;
        if (left == 0)
            found.append(element);
    }
    return found;
}

Result<const Element*> ComponentTree::findAmong(const QString& address, bool isSlot) const
{
    QStringList steps = splitSequence(address, '/');
    std::ranges::transform(steps, steps.begin(), folded);
    QList<const Element*> found = allAt(steps);
    if (found.isEmpty()) // a name may hold a slash
        found = allAt({folded(address)});
    found.removeIf([&](const Element* element) { return isSlot && !isPieceSlot(*element); });
    // Twins in one place are told apart only by their whole address.
    QStringList addresses;
    for (const Element* element : std::as_const(found)) {
        if (addresses.emplaceBack(addressOf(*element)) == address)
            return element;
    }
    if (found.size() == 1)
        return found.first();
    constexpr qsizetype mostNamed = 6;
    if (!found.isEmpty())
        return fail(
            Tr::tr("\"%1\" could be any of %2, such as: %3.")
                .arg(address, QString::number(found.size()), addresses.mid(0, mostNamed).join("; "_L1)));
    QStringList names;
    for (const Element* element : m_all)
        names.append(!isSlot || isPieceSlot(*element) ? plainStepOf(*element) : QString());
    names.removeDuplicates();
    return fail(
        (isSlot ? Tr::tr("The module has no slot \"%1\".") : Tr::tr("The module has no component \"%1\"."))
            .arg(address)
        + didYouMean(address.section(u'/', -1).trimmed(), names));
}

Result<const Element*> ComponentTree::find(const QString& address) const
{
    return folded(address) == rootAddress ? &root() : findAmong(address, false);
}

Result<const Element*> ComponentTree::findSlot(const QString& text) const
{
    QList<const Element*> found = m_all;
    found.removeIf([gpid = text.trimmed()](const Element* element) {
        return !isPieceSlot(*element) || element->value("gpid") != gpid;
    });
    if (found.size() > 1)
        return fail(Tr::tr("Several slots have the gpid %1. Name one by its address, such as \"%2\".")
                        .arg(text, addressOf(*found.last())));
    return found.isEmpty() ? findAmong(text, true) : found.first();
}

QString ComponentTree::vassalPathOf(const Element& element) const
{
    QStringList steps;
    for (const Element* at = &element; at != &root(); at = parentOf(*at)) {
        const QString name = nameInPaths(*at);
        steps.prepend(name.isEmpty() ? at->className : joinSequence(QStringList{at->className, name}, ':'));
    }
    return joinSequence(steps, '/');
}

} // namespace hexlens
