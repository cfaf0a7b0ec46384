/** Given names and surnames that the filter's library would stop. They are compared as whole words, without accents. */
export const REAL_NAMES = `
  abbos adrianus airlangga anala analese analia analiese analisa analise analiz anallese anallise analu analucia analyn
  anggabaya annalee annalena annalia annaliese annalisa annalise anusha anushka anusic anuska anusuya arsene arsenie
  arsenio assepoester assmus assomption assya assunta babcock balangga bendick bhooshit bhushit bich biddick caturangga
  claudianus cockburn cocke cockerell cockroft cockcroft cumberbatch cumhur cumine cumings cummerata cummine cumming
  cummings cummins danuse dickerson dickey dicki dickie dickins dickinson dickman dickson dildora fagaly fagan fagen
  fagerberg fagerstrom fagin fagundes fagunwa favianus florianus fosdick fu fuksa fuksova fukuda fukui fukumoto
  fukushima fukuyama georgy goedicke gyorgy hannus hanus hanusova harshit harshita hildick hooker ishita janus janusko
  janusz johannus kanal kikelia kikelomo kiker kinoshita kshitij liebich matsushita maximilianus morishita negron
  negroponte nishita penistone phuc phuoc rangga riddick sadick sanalda sanusi semenica semenov semenova semenya
  shital silvanus stephanus sylvanus takeshita tanushree tanushri titus udicki urbanus vajdicka vandyke vodicka
  vodickova yamashita гліб
`
  .trim()
  .split(/\s+/);
