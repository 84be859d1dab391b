#include "app/cli/verbs/verbs.h"

namespace hexlens {

QList<Verb> losVerbs()
{
    return {};
}

} // namespace hexlens
