#pragma once

#include "tests/support/games.h"

#include <map>

namespace hexlens::fuzz {

/// One of our parsers, together with the code that uses what it reads.
class Target {
public:
    virtual ~Target() = default;

    /// Sound inputs, made from our own fixtures.
    virtual QList<QByteArray> seeds() const = 0;
    /// False if the parser refused the input. A law that does not hold ends the program.
    virtual bool run(const QByteArray& input) const = 0;
};

using TargetMaker = std::unique_ptr<Target> (*)();

std::unique_ptr<Target> envelopeTarget();
std::unique_ptr<Target> commandsTarget();
std::unique_ptr<Target> chainsTarget();
std::unique_ptr<Target> buildFileTarget();
std::unique_ptr<Target> expressionTarget();
std::unique_ptr<Target> layoutTarget();
std::unique_ptr<Target> losDataTarget();
std::unique_ptr<Target> ordersTarget();
std::unique_ptr<Target> liveTarget();

/// By the names under which `found/` keeps their inputs.
std::map<QString, TargetMaker> allTargets();

void require(bool holds, const char* law);
/// A file under tests/fuzz.
QString fuzzPath(const QString& name);
/// The lines of a file in `seeds/`.
QList<QByteArray> seedLines(const QString& name);

/// For the laws that take much longer than the rest. An input always gets the same answer.
inline bool isOneIn(int count, const QByteArray& input)
{
    return qChecksum(input) % count == 0;
}

} // namespace hexlens::fuzz
