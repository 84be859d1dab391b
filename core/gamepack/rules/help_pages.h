#pragma once

#include "core/gamepack/rules/rule_text.h"
#include "core/module/module.h"

namespace hexlens::pack {

struct HelpPage {
    QString entry;
    Result<QByteArray> bytes;
};

/// The pages of the module's help and charts that may hold rules, those in a ZIP of their own too.
QList<HelpPage> helpPagesOf(const Module& module);
Result<RuleText> textOfHelpPage(const QString& entry, const Result<QByteArray>& bytes);

} // namespace hexlens::pack
