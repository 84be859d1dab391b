#include "app/cli/verbs/verbs.h"

namespace hexlens {

QList<Verb> packVerbs()
{
    return {};
}

} // namespace hexlens
