#pragma once

#include "core/design/set_ups.h"
#include "core/operations/answer.h"
#include "core/operations/call.h"

namespace hexlens::operations {

Answer answerAbout(const Refresh& refresh);
/// It warns of those that were passed over.
Answer answerAbout(const UpdatedSetUps& setUps, const Call& call);
QString refusalOfLoss();

} // namespace hexlens::operations
