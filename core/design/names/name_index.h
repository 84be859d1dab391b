#pragma once

#include "core/design/component_tree.h"
#include "core/design/names/mention.h"
#include "core/module/module.h"

namespace hexlens {

struct Use {
    const Element* element; ///< for a use inside a set-up's save, the set-up
    Mention mention;
};

/// Every name that a module's components define or use.
class NameIndex {
public:
    /// What `earlier` has found in a text is not looked for again.
    NameIndex(const ComponentTree& tree, const NameIndex* earlier);

    /// Calls it for each mention, in the order of the build file.
    void forEach(const std::function<void(const Element&, const Mention&)>& take) const;
    QList<Use> where(const std::function<bool(const Mention&)>& test) const;
    /// Properties such as `<layer>_Level` and `<deck>_numPieces` count too.
    bool defines(NameKind kind, const QString& name) const;
    QStringList definedNames(NameKind kind) const;

private:
    struct Found {
        const Element* element;
        QList<Mention> inAttributes;
        QList<Mention> inText;
    };

    void noteDefined(const Element& element, const Mention& mention);

    QList<Found> m_found;
    QHash<QString, QList<Mention>> m_byText;
    QHash<QString, QList<Mention>> m_byAttributes;
    QHash<NameKind, QSet<QString>> m_defined;
};

/// The properties that a component or a trait of that name gives by adding to it.
QStringList endingsOfProperties(NameKind kind);
/// The labels of a deck's counts, as endings of properties.
QStringList countEndingsOf(const Element& deck);

/// As orders and JSON have it, such as `prototype`.
QString kindWord(NameKind kind);
QString kindTitle(NameKind kind);

} // namespace hexlens
