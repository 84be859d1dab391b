#pragma once

#include "core/vasl/los/pair_table.h"

#include <QJsonValue>

#include <unordered_map>

namespace hexlens::los {

/// The answers of `los --pairs` as lines of TSV or JSON. It spells each end and each reason only once, since
/// that takes longer than to trace a line.
class PairWriter {
public:
    struct Found {
        Verdict verdict;
        Reason reason;
        int range;
        int hindrances;
        QPoint point; ///< on the map
        bool isOverOverlay;
        bool isMarginal;
    };

    PairWriter(const LosMap& map, bool isJson, bool hasMarginal);

    void add(const Line& line, const Found& found);
    /// The row as it was asked, and in place of a reason what is missing.
    void addUnanswered(const PairRow& row);
    /// All since it was last called.
    QByteArray take() { return std::exchange(m_bytes, {}); }

private:
    /// What goes before a cell, and which cell that is.
    struct Slot {
        QByteArray lead;
        qsizetype cell;
    };
    using Cells = QVarLengthArray<QByteArrayView, 20>;

    QByteArray spelt(const QJsonValue& value) const;
    QByteArrayList speltAll(const QList<QJsonValue>& values) const;
    const QByteArrayList& cellsOf(const End& end);
    const QByteArrayList& cellsOf(Reason reason);
    void write(const Cells& cells);

    const LosMap* m_map;
    bool m_isJson;
    bool m_hasMarginal;
    std::vector<Slot> m_slots;
    QByteArray m_nothing = spelt({});
    std::array<QByteArray, 2> m_flags{spelt(false), spelt(true)};
    std::unordered_map<quint64, QByteArrayList> m_ends;
    std::unordered_map<Reason, QByteArrayList> m_reasons;
    QByteArray m_bytes;
};

} // namespace hexlens::los
