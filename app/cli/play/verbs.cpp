#include "app/cli/verbs/verbs.h"

namespace hexlens {

QList<Verb> playVerbs()
{
    return {};
}

} // namespace hexlens
