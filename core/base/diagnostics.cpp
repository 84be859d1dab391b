#include "core/base/diagnostics.h"

namespace hexlens {
namespace {

struct ProblemNames {
    QString key;
    QString title;
};

ProblemNames namesOf(Problem problem)
{
    switch (problem) {
    case Problem::MissingModule: return {u"missing-module"_s, Tr::tr("Missing module")};
    case Problem::MissingImage: return {u"missing-image"_s, Tr::tr("Missing image")};
    case Problem::MissingBoard: return {u"missing-board"_s, Tr::tr("Missing board")};
    case Problem::MissingMap: return {u"missing-map"_s, Tr::tr("Missing map")};
    case Problem::MissingPrototype: return {u"missing-prototype"_s, Tr::tr("Missing prototype")};
    case Problem::MissingExtension: return {u"missing-extension"_s, Tr::tr("Missing extension")};
    case Problem::VersionMismatch: return {u"version-mismatch"_s, Tr::tr("Version mismatch")};
    case Problem::UnknownTrait: return {u"unknown-trait"_s, Tr::tr("Unknown trait")};
    case Problem::UnknownCommand: return {u"unknown-command"_s, Tr::tr("Unknown command")};
    case Problem::CustomCode: return {u"custom-code"_s, Tr::tr("Custom Java code")};
    case Problem::BadData: return {u"bad-data"_s, Tr::tr("Bad data")};
    case Problem::BadExpression: return {u"bad-expression"_s, Tr::tr("Bad expression")};
    case Problem::DanglingPiece: return {u"dangling-piece"_s, Tr::tr("Dangling piece")};
    case Problem::DuplicatePiece: return {u"duplicate-piece"_s, Tr::tr("Duplicate piece")};
    case Problem::OffMapPiece: return {u"off-map-piece"_s, Tr::tr("Piece off the map")};
    case Problem::DamagedFile: return {u"damaged-file"_s, Tr::tr("Damaged file")};
    case Problem::DuplicateGpid: return {u"duplicate-gpid"_s, Tr::tr("Doubled or missing gpid")};
    case Problem::BrokenReference: return {u"broken-reference"_s, Tr::tr("Broken reference")};
    case Problem::Unplayable: return {u"unplayable"_s, Tr::tr("Unplayable in VASSAL")};
    case Problem::StalePiece: return {u"stale-piece"_s, Tr::tr("Piece of an older version")};
    case Problem::PassedOver: return {u"passed-over"_s, Tr::tr("Passed over")};
    }
    Q_UNREACHABLE();
}

} // namespace

QString problemKey(Problem problem)
{
    return namesOf(problem).key;
}

QString problemTitle(Problem problem)
{
    return namesOf(problem).title;
}

void Diagnostics::warn(const Diagnostic& diagnostic)
{
    if (m_said.contains(diagnostic.message))
        return;
    m_said.insert(diagnostic.message);
    m_all.append(diagnostic);
}

void Diagnostics::append(const Diagnostics& other)
{
    for (const Diagnostic& diagnostic : other.m_all)
        warn(diagnostic);
}

} // namespace hexlens
