#pragma once

#include "core/codec/save_file.h"
#include "core/live/rooms.h"

#include <QHash>
#include <QSet>

/// What Hexlens adds to VASSAL's protocol. VASSAL drops a command that it does not know, so each step can
/// carry a name. By those names a step is never applied twice, and a player who was away gets those they
/// lack.
namespace hexlens::live {

using StepName = Id<struct StepNameTag>;

/// One of our own commands, such as `step` or `check`.
QByteArray ownCommand(const QList<QByteArray>& fields);
/// Its fields; none if it is another's.
QList<QByteArray> fieldsOfOwnCommand(const Slice& command);

struct SharedStep {
    Step step;
    StepName name{}; ///< empty for one of VASSAL's, until it is noted
    QString author{};
    bool settles = false; ///< it overrides a crossing on purpose

    /// Fails if a command is malformed.
    static Result<SharedStep> of(const QList<Slice>& commands);
    QByteArray message() const;
};

/// The steps of one game since it came to a table.
class Ledger {
public:
    explicit Ledger(QString gameMark = randomWord(), const QSet<StepName>& earlier = {});

    const QString& gameMark() const { return m_gameMark; }
    bool has(const StepName& name) const { return m_names.contains(name); }
    /// A step of VASSAL's gets the name that every Hexlens gives it.
    void note(SharedStep step);
    QList<SharedStep> stepsBeyond(const QSet<StepName>& names) const;

    /// The same for ledgers with the same steps, in any order.
    quint64 digest() const { return m_digest; }
    QByteArray writeNames() const;
    static QSet<StepName> readNames(const QByteArray& text);

private:
    void add(const StepName& name);

    QString m_gameMark;
    QSet<StepName> m_names;
    QList<SharedStep> m_steps;
    QHash<QString, int> m_repeats;
    quint64 m_digest = 0;
};

} // namespace hexlens::live
