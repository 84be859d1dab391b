#include "app/cli/pack/pack_verbs.h"

namespace hexlens {

QList<Verb> packVerbs()
{
    return QList<Verb>{packVerb(), rulesVerb()} << questionVerbs() << mcpVerb();
}

} // namespace hexlens
