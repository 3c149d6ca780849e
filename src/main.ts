import '@font/languages.css';
import './kit/theme.css';
import './kit/forced-colours.css';
import { launch } from './shell/launch.tsx';

void launch(document.getElementById('app') ?? document.body);
