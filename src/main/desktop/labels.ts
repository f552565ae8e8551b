import { app } from 'electron'
import { pickLanguage } from '#shared/language.ts'
import type { Settings } from '#shared/preferences.ts'

const en = {
  file: 'File',
  open: 'Open…',
  save: 'Save…',
  settings: 'Settings',
  close: 'Close Window',
  quit: 'Quit',
  edit: 'Edit',
  undo: 'Undo',
  redo: 'Redo',
  cut: 'Cut',
  copy: 'Copy',
  paste: 'Paste',
  selectAll: 'Select All',
  view: 'View',
  election: 'Election',
  crawler: 'Crawler',
  history: 'History',
  present: 'Presentation',
  zoomIn: 'Zoom In',
  zoomOut: 'Zoom Out',
  resetZoom: 'Actual Size',
  togglefullscreen: 'Full Screen',
  reload: 'Reload',
  jobUnderWay: 'A run is under way.',
  jobUnderWayDetail: 'Quitting stops it. A crawl can be resumed at the next start.',
  keepRunning: 'Keep running',
  stopAndQuit: 'Stop and quit',
}

const fr: typeof en = {
  file: 'Fichier',
  open: 'Ouvrir…',
  save: 'Enregistrer…',
  settings: 'Réglages',
  close: 'Fermer la fenêtre',
  quit: 'Quitter',
  edit: 'Édition',
  undo: 'Annuler',
  redo: 'Rétablir',
  cut: 'Couper',
  copy: 'Copier',
  paste: 'Coller',
  selectAll: 'Tout sélectionner',
  view: 'Affichage',
  election: 'Élection',
  crawler: 'Robot',
  history: 'Historique',
  present: 'Présentation',
  zoomIn: 'Agrandir',
  zoomOut: 'Réduire',
  resetZoom: 'Taille réelle',
  togglefullscreen: 'Plein écran',
  reload: 'Recharger',
  jobUnderWay: 'Une exécution est en cours.',
  jobUnderWayDetail: 'Quitter l’arrête. Une collecte pourra être reprise au prochain démarrage.',
  keepRunning: 'Laisser tourner',
  stopAndQuit: 'Arrêter et quitter',
}

export type Labels = typeof en

/** The words of the native menus and dialogs, in the user's language. */
export function labelsFor({ language }: Settings): Labels {
  const system = [app.getLocale(), ...app.getPreferredSystemLanguages()]
  return { en, fr }[language === 'system' ? pickLanguage(system) : language]
}
