#pragma once

#include "core/render/image_store.h"

class QWidget;

/// Windows for a module's charts and help pages. They stay open beside the game.
namespace hexlens {

QWidget* modulePage(const Assets& assets, const QString& entry);
void showModulePdf(const QString& title, const QByteArray& pdf, QWidget* parent);
void showModulePage(const QString& title, const Assets& assets, const QString& entry, QWidget* parent);
void showModuleImage(const QString& title, const std::shared_ptr<ImageStore>& images, const QString& image,
                     QWidget* parent);

} // namespace hexlens
