#pragma once

#include "core/vasl/los/reason.h"

#include <QCryptographicHash>
#include <QHash>

#include <optional>

namespace hexlens::test {

/// The reason that one of VASL's sentences stands for. The sentences are VASL's own work and stay in the
/// corpus, so each is known here by the start of its SHA-256.
inline std::optional<los::Reason> reasonMeantBy(const QString& sentence)
{
    using enum los::Reason;
    static const QHash<QByteArray, los::Reason> reasons{
        {"19ce7c40", NoStairway},
        {"c213a131", UnderBridge},
        {"4486e85e", TooHindered},
        {"464a4409", ExitsDepression},
        {"04a57dfa", EntersDepression},
        {"ffafb816", ExitsCrestAtVertex},
        {"b90ba392", EntersCrestAtVertex},
        {"67b303bb", InsideBuilding},
        {"4d19a6a4", FactoryRoof},
        {"25018911", PartyWall},
        {"7255d683", FromEntrenchment},
        {"ad1c7356", IntoEntrenchment},
        {"6a836f99", FromCellar},
        {"c97d88d0", IntoCellar},
        {"24fe90a7", Bocage},
        {"843fe393", BlindBehindBocage},
        {"73fe97d6", BlindBehindOrchard},
        {"fac1263c", HexsideTerrain},
        {"3405ef48", DeirLip},
        {"1e2314de", GroundHigher},
        {"f401fdf3", CanopyUpSlope},
        {"4c658239", CanopyLevel},
        {"b1ab5646", HalfLevelTerrain},
        {"07b8df22", TerrainHigher},
        {"4aee3d4e", NoHeightAdvantage},
        {"6702c5e9", BlindUpSlope},
        {"090054e9", BlindBehindObstacle},
        {"1c2fcefc", BlindBehindCrest},
        {"ac9256f9", Hillock},
        {"76254e55", SecondWall},
        {"23b5e091", SecondRubble},
        {"db3c9b22", BeyondNightRange},
        {"8d8c9044", Dazzled},
    };
    if (sentence.isEmpty())
        return None;
    const auto found = reasons.constFind(
        QCryptographicHash::hash(sentence.toUtf8(), QCryptographicHash::Sha256).toHex().left(8));
    return found == reasons.cend() ? std::nullopt : std::optional(*found);
}

} // namespace hexlens::test
