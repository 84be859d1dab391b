#pragma once

#include "core/base/xml.h"

#include <QHash>

namespace hexlens {

/// Where each component of a module lies, and what it is called.
class ComponentTree {
public:
    explicit ComponentTree(const Element& root);

    const Element& root() const { return *m_all.first(); }
    /// Each before those inside it, the root first.
    const QList<const Element*>& all() const { return m_all; }
    const Element* parentOf(const Element& element) const { return m_parents.value(&element); }
    /// The element itself, or the nearest around it that passes the test; null if none does.
    const Element* around(const Element& element, const std::function<bool(const Element&)>& test) const;

    /// Its name or else its kind, after those of its parents: `Main Map/BoardPicker/North/HexGrid`. The
    /// second of two that are called the same ends in `#2`.
    QString addressOf(const Element& element) const;
    /// By an address, from which steps may be left out, in any letter case.
    Result<const Element*> find(const QString& address) const;
    /// A slot by its gpid, its name or its address.
    Result<const Element*> findSlot(const QString& text) const;
    /// The path by which VASSAL's traits and extensions name it.
    QString vassalPathOf(const Element& element) const;

private:
    void collect(const Element& element);
    QString stepOf(const Element& element) const;
    bool fits(const Element& element, const QString& step) const;
    QList<const Element*> allAt(const QStringList& steps) const;
    Result<const Element*> findAmong(const QString& address, bool isSlot) const;

    QList<const Element*> m_all;
    QHash<const Element*, const Element*> m_parents;
    QHash<const Element*, int> m_twinNumbers;
};

/// What players and designers call it. It may be empty.
QString nameOfComponent(const Element& element);
/// The attribute that holds that name.
QString nameAttributeOf(const Element& element);
bool holdsPiece(const Element& element);

} // namespace hexlens
