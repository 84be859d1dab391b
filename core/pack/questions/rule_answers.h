#pragma once

#include "core/pack/questions/question.h"
#include "core/pack/rules/rulebooks.h"

namespace hexlens::pack {

constexpr int usualRuleMatches = 6;

/// The JSON of both has the list `rules`.
Result<Answer> searchRules(const PackFolder& folder, const QString& words, int most);
/// Without a reference, the table of contents.
Result<Answer> showRules(const PackFolder& folder, const QString& reference);

} // namespace hexlens::pack
