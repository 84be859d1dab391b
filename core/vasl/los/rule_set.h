#pragma once

#include <array>
#include <cstdint>

namespace hexlens::los {

/// By which rules a line is decided.
enum class RuleSet : std::uint8_t {
    Vasl2025, ///< of February 2025
    Vasl67,
    Exact,
};

/// A point on which a rule set departs from VASL of February 2025.
enum class Clause : std::uint8_t {
    BridgeRoadIsClear,
    BridgeEndHasNoCrest,
    GrowthInDepressionBlocks,
    EmbankmentLiftsEnd,
    RaisedEndIsHalfHigher,
    CliffHidesLess,
    BocageMayHideNone,
    BareOrchardOnlyHinders,
    DeirHidesOutright,
    DunesAreLevel,
    RubbleByTargetIsFree,
    PierHindersOverWater,
    BreachIsOpen,
    CountersCoverEndHexes,
    UnrecordedSideArtIsIgnored,
    BlindHexesAreUnrounded,
    HindersOnlyAtNearSide,
    SourceHexNeverBlocks,
    BridgeHindersAsDrawn,
    GullyHexHasBanks,
    SmokeTestsItsOwnEnd,
    AllFireHasAHeight,
    SlopeIsLevel,
    FarWallsBelongToNoEnd,
    EntryExplainsStrangeArt,
};

struct ClauseRow {
    Clause clause;
    bool inVasl67;
    bool inExact;
};

/// All the differences between the rule sets, but for the exact thread's walk. docs/los.md has them in words.
constexpr auto clauseTable = std::to_array<ClauseRow>({
    {Clause::BridgeRoadIsClear, true, true},           // B6.2
    {Clause::BridgeEndHasNoCrest, true, true},         // B19.51
    {Clause::GrowthInDepressionBlocks, true, true},    // B19.21
    {Clause::EmbankmentLiftsEnd, true, true},          // B32.12
    {Clause::RaisedEndIsHalfHigher, true, true},       // F6.4
    {Clause::CliffHidesLess, true, true},              // B11.2
    {Clause::BocageMayHideNone, true, true},           // B9.52
    {Clause::BareOrchardOnlyHinders, true, true},      // B14.2
    {Clause::DeirHidesOutright, true, true},           // F4.4
    {Clause::DunesAreLevel, true, true},               // F7.5
    {Clause::RubbleByTargetIsFree, true, true},        // F6.4
    {Clause::PierHindersOverWater, true, true},        // Volga piers
    {Clause::BreachIsOpen, true, true},                // B23.711
    {Clause::CountersCoverEndHexes, true, true},       // overlays
    {Clause::UnrecordedSideArtIsIgnored, true, false}, // B9.2
    {Clause::BlindHexesAreUnrounded, true, false},     // A6.41
    {Clause::HindersOnlyAtNearSide, true, false},      // A6.7
    {Clause::SourceHexNeverBlocks, true, false},       // A4.34
    {Clause::BridgeHindersAsDrawn, false, true},       // B6.2
    {Clause::GullyHexHasBanks, false, true},           // B10.2
    {Clause::SmokeTestsItsOwnEnd, false, true},        // A24.4
    {Clause::AllFireHasAHeight, false, true},          // C1.57
    {Clause::SlopeIsLevel, false, true},               // B.5
    {Clause::FarWallsBelongToNoEnd, false, true},      // B9.2
    {Clause::EntryExplainsStrangeArt, false, true},    // overlays
});

class Clauses {
public:
    static Clauses of(RuleSet rules);

    bool has(Clause clause) const { return (m_bits >> static_cast<unsigned>(clause) & 1U) != 0; }

private:
    constexpr Clauses() = default;
    explicit constexpr Clauses(bool ClauseRow::* column)
    {
        for (const ClauseRow& row : clauseTable)
            m_bits |= static_cast<std::uint32_t>(row.*column) << static_cast<unsigned>(row.clause);
    }

    std::uint32_t m_bits = 0;
};

inline Clauses Clauses::of(RuleSet rules)
{
    static constexpr std::array all{Clauses(), Clauses(&ClauseRow::inVasl67), Clauses(&ClauseRow::inExact)};
    return all[static_cast<std::size_t>(rules)];
}

} // namespace hexlens::los
