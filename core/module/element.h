#pragma once

#include "core/base/xml.h"
