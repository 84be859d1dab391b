#pragma once

#include "core/gamepack/model/formula.h"

#include <QHash>

namespace hexlens::pack {

/// The properties by which a pack names one of the module's pieces, the surest first.
QStringList identityProperties();

/// Later entries override earlier ones, and their formulas see what those gave.
struct UnitEntry {
    Selector where;
    QMap<QString, Formula> ratings;
    QString cite;
};

/// An imported spreadsheet gives each of thousands of pieces an entry. This finds a piece's own without
/// trying all the others.
class UnitIndex {
public:
    UnitIndex() = default;
    explicit UnitIndex(const QList<UnitEntry>& entries);

    /// In rising order, the entries that may select the piece.
    QList<qsizetype> candidatesFor(const Scope& piece) const;

private:
    /// By a property, and then by the case-folded value that the entry asks of it.
    QHash<QString, QMultiHash<QString, qsizetype>> m_byIdentity;
    QList<qsizetype> m_others;
};

} // namespace hexlens::pack
