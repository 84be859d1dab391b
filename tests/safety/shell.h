#pragma once

#include "tests/operations/client.h"
#include "tests/support/trial.h"

namespace hexlens::test {

/// The trial's folder, with `hexlens-cli` to run in it.
class Shell : public Trial {
public:
    /// `arguments` are split at spaces.
    VerbRun run(const QString& arguments, const QString& password = QStringLiteral("pw-red"),
                const QByteArray& input = {}) const
    {
        return runVerb(path(), arguments.split(u' '), password, input);
    }

    /// The orders are JSON without the list's brackets, and with `'` for `"`.
    VerbRun apply(const QString& arguments, QByteArray orders,
                  const QString& password = QStringLiteral("pw-red")) const
    {
        return run(u"apply %1 --orders -"_s.arg(arguments), password, '[' + orders.replace('\'', '"') + ']');
    }

    /// The rows of a call that the test relies on.
    QList<QJsonObject> rows(const QString& arguments,
                            const QString& password = QStringLiteral("pw-red")) const
    {
        return parseJsonLines(succeeded(run(arguments + " --json"_L1, password)).out.toUtf8());
    }

    static VerbRun succeeded(const VerbRun& run,
                             const std::source_location& where = std::source_location::current())
    {
        if (run.exit != 0)
            failTest(run.err, where);
        return run;
    }

    QStringList files() const { return QDir(path()).entryList(QDir::Files | QDir::Hidden); }
};

} // namespace hexlens::test
